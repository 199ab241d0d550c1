/** A party's matches, one after another: how each begins, and the ways out of one. */

import { Down } from "../../shared/protocol/messages.ts";
import type { Fixture } from "../games/contract.ts";
import type { Services } from "../services.ts";
import { keptSeats } from "./absence.ts";
import { clearVotes } from "./choices.ts";
import type { Connection } from "./connection.ts";
import type { Connections } from "./connections.ts";
import type { Consoles } from "./consoles.ts";
import { type Opening, openMatch, reopenMatch, type Resumed, type SavedMatch } from "./opening.ts";
import { isInMatch, type Party } from "./party.ts";
import { allInvitedArePresent, shouldStart } from "./readiness.ts";
import { Referee, type RefereeListener } from "./referee.ts";

export interface ProgrammeOptions {
  services: Services;
  /** Start a match as soon as anyone is here. */
  startAtOnce?: boolean;
  /** What the first match is, if the game has arranged it. */
  fixture?: Fixture | null;
  /** The party's match from before a restart. */
  resumed?: Resumed | null;
}

export interface SavedProgramme {
  startAtOnce: boolean;
  match: SavedMatch | null;
}

export class Programme {
  /** The match in play or just ended. */
  referee: Referee | null = null;
  #services: Services;
  #startAtOnce: boolean;
  #nextFixture: Fixture | null;

  constructor(
    private readonly party: Party,
    private readonly connections: Connections,
    private readonly consoles: Consoles,
    private readonly room: Omit<RefereeListener, "clockChanged">,
    { services, startAtOnce = false, fixture = null, resumed }: ProgrammeOptions,
  ) {
    this.#services = services;
    this.#startAtOnce = startAtOnce;
    this.#nextFixture = fixture;
    if (resumed) this.#appointReferee(reopenMatch(party, services.recordings, resumed));
  }

  /** Whether a fixture is yet to be played, or is being played. */
  get hasFixture(): boolean {
    return Boolean(this.#nextFixture ?? (isInMatch(this.party) && this.referee!.fixture));
  }

  save(): SavedProgramme {
    return { startAtOnce: this.#startAtOnce, match: this.referee?.save() ?? null };
  }

  /** `seconds` is how long the room has been open. */
  startIfDue(seconds: number): void {
    if (shouldStart(this.party, this.#startAtOnce, seconds)) this.startMatch();
  }

  startMatch(): void {
    const { party } = this;
    const fixture = this.#nextFixture;
    if (fixture) party.people[0].side = fixture.side;
    this.#startAtOnce = false;
    // A rematch with a seat left empty is no longer a contest between strangers.
    if (!allInvitedArePresent(party)) Object.assign(party, { rated: false, invited: null });
    clearVotes(party);
    this.#appointReferee(openMatch(party, this.#services, fixture));
  }

  /** A device has loaded the game. The first countdown waits for every seat's screen to do so. */
  watch({ device, link }: Connection, matchId: string): void {
    const { party, connections, referee, room } = this;
    if (!referee || matchId !== party.match?.id || device.role === "phone") return;
    if (referee.live.feed.has(link)) return;
    const isApart = device.role === "player" && referee.live.game.seatsApart === true;
    referee.live.feed.add(link, isApart || device.role === "spectator");
    if (referee.isRegrouping) room.partyChanged();
    else if (isInMatch(party)) {
      const seats = connections.all.flatMap((connection) => connection.seats);
      if (seats.every((seat) => connections.canSee(seat))) referee.screensAreReady(room.frame());
    }
  }

  /** Lets the match, if one is on, answer to who is here now. */
  checkAttendance(): void {
    if (!isInMatch(this.party)) return this.consoles.setMatch(null);
    this.referee!.checkAttendance(this.room.frame(), (seat) => this.connections.canSee(seat));
  }

  /** Ends a match that none of its players can come back to, whoever is still watching. */
  endIfDeserted(): void {
    if (!isInMatch(this.party) || keptSeats(this.party).length > 0) return;
    this.referee!.abandon(this.room.frame());
    if (this.party.phase.name !== "result") this.#clearMatch();
  }

  toLobby(): void {
    if (isInMatch(this.party)) this.referee!.abandon(this.room.frame());
    this.#clearMatch();
  }

  /** Ends any match for good, as its room closes. */
  close(cause: "server" | "players"): void {
    if (!isInMatch(this.party)) return;
    this.party.phase = { name: "lobby" };
    if (cause === "server") this.referee!.discard();
    else this.referee!.abandon(this.room.frame());
  }

  #clearMatch(): void {
    this.party.phase = { name: "lobby" };
    this.party.match = this.referee = this.connections.live = null;
  }

  #appointReferee(opening: Opening | null): void {
    const { party, connections } = this;
    this.referee = opening &&
      new Referee(party, opening, this.#services.results, this.#nextFixture, {
        ...this.room,
        clockChanged(clock) {
          for (const connection of connections.all) connection.update(Down.clock, clock);
        },
      });
    this.#nextFixture = null;
    connections.live = this.referee?.live ?? null;
    this.consoles.setMatch(connections.live);
  }
}
