/**
 * A party and its connected devices. It knows no sockets and no timers: it is handed links,
 * messages and frames, so that tests can drive it tick by tick.
 */

import { Down, type Goodbye, Up, type UpMessage } from "../../shared/protocol/messages.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";
import { runCup, tickCup } from "../cup/progress.ts";
import type { Fixture } from "../games/contract.ts";
import type { Services } from "../services.ts";
import { type Arrival, peopleAt } from "./admission.ts";
import { applyChoice, clearVotes } from "./choices.ts";
import type { Connection } from "./connection.ts";
import { Connections } from "./connections.ts";
import { Consoles } from "./consoles.ts";
import type { Link } from "./link.ts";
import { type Opening, openMatch, reopenMatch, type Resumed, type SavedMatch } from "./opening.ts";
import { findPerson, isInMatch, type Party } from "./party.ts";
import {
  allInvitedArePresent,
  isAnyoneReturning,
  NO_SHOW_SECONDS,
  shouldStart,
} from "./readiness.ts";
import { Referee } from "./referee.ts";
import { type Proceedings, Steward } from "./steward.ts";

/** How long a dropped device keeps its place, and so how long an empty room lasts. */
export const AWAY_SECONDS = 180;
/** Long enough for every page to have reloaded and read it. */
const NEWS_SECONDS = 20;
const CUE_FRAMES = ticksIn(0.05);
const SEAT_SCENE_FRAMES = ticksIn(0.1);

export interface SessionOptions {
  services: Services;
  /** The server's clock in frames, with a fraction. */
  now(): number;
  /** See `Scheduler.sharedFrame`. A room that runs alone has no use for it. */
  sharedFrame?(latest: number): number;
  /** Start a match as soon as anyone is here. */
  startAtOnce?: boolean;
  /** What the first match is, if the game has arranged it. */
  fixture?: Fixture | null;
  /** The party's match from before a restart. */
  resumed?: Resumed | null;
  onChange?(): void;
  /** A result is on its way to the store, and the room should go with it. */
  onResult?(): void;
}

export interface SavedSession {
  party: Party;
  startAtOnce: boolean;
  match: SavedMatch | null;
}

export class Session {
  #connections: Connections;
  #proceedings: Proceedings;
  #steward: Steward;
  #consoles: Consoles;
  #referee: Referee | null = null;
  #startAtOnce: boolean;
  #nextFixture: Fixture | null;
  /** After a restart, the first to be back must not start a match without the others. */
  #awaitsReturns: boolean;
  #changed = false;
  #frame: number;
  /** Until this frame, or a change, there is nothing to do. */
  #wakeFrame = 0;
  #cuesPhones = false;
  #secondStart: number;
  #seconds = 0;

  constructor(readonly party: Party, private readonly options: SessionOptions) {
    const { services, resumed } = options;
    this.#frame = this.#secondStart = Math.floor(options.now());
    this.#startAtOnce = options.startAtOnce ?? false;
    this.#nextFixture = options.fixture ?? null;
    this.#awaitsReturns = isAnyoneReturning(party);
    this.#connections = new Connections(party, () => this.#changed = true);
    this.#proceedings = {
      referee: () => this.#referee,
      frame: () => this.#frame,
      partyChanged: () => this.#changed = true,
      startMatch: () => this.#startMatch(),
      toLobby: () => this.#toLobby(),
      toggleSeatMenus: (seats) => this.#consoles.toggleSeatMenus(seats),
    };
    this.#steward = new Steward(party, this.#connections, services.players, this.#proceedings);
    this.#consoles = new Consoles(
      party,
      (person, layer, message) =>
        this.#connections.of(person.deviceId)?.link.send(Down.scene, [person.id, layer, message]),
      (person, action) => this.#steward.act(person, action),
    );
    if (resumed) this.#appointReferee(reopenMatch(party, services.recordings, resumed));
  }

  /** The match in play or just ended. */
  get referee(): Referee | null {
    return this.#referee;
  }

  /** Whether a fixture is yet to be played, or is being played. */
  get hasFixture(): boolean {
    return Boolean(this.#nextFixture ?? (isInMatch(this.party) && this.#referee!.fixture));
  }

  /** Takes an arrival that `refusalOf` has passed. */
  join(arrival: Arrival, link: Link): Connection {
    const connection = this.#connections.add(arrival, link);
    for (const person of peopleAt(this.party, connection.device)) this.#consoles.resend(person);
    this.#changed = true;
    return connection;
  }

  /** The socket has closed. */
  drop(connection: Connection): void {
    this.#connections.drop(connection);
  }

  receive(connection: Connection, ...[type, payload]: UpMessage): void {
    const { device, link } = connection;
    connection.silentSeconds = 0;
    if (type === Up.input) {
      if (connection.seats.includes(payload[1])) this.#referee?.live.input(payload, link);
      return;
    }
    if (!this.#connections.all.includes(connection)) return;
    this.#wakeFrame = 0;
    switch (type) {
      case Up.ping:
        return link.send(Down.pong, [payload, this.options.now()]);
      case Up.lead:
        device.lead = payload;
        return this.#connections.shareLeads();
      case Up.watch:
        return this.#watch(connection, payload);
      case Up.scene: {
        const person = findPerson(this.party, payload[0]);
        if (person?.deviceId === device.id) this.#consoles.handle(person, payload[1], payload[2]);
        return;
      }
      case Up.request:
        return this.#steward.request(connection, payload);
      case Up.tune:
        return this.#steward.tune(connection, payload);
      case Up.emote:
        return this.#steward.emote(connection, payload);
      case Up.cheer:
        return this.#steward.cheerFrom(connection, payload);
      case Up.addPerson:
        return this.#steward.addGuest(device);
    }
  }

  /** Called once for each frame of the server's clock, or for the latest after a stall. */
  advance(frame: number): void {
    this.#frame = frame;
    if (frame < this.#wakeFrame && !this.#changed) return;
    if (frame - this.#secondStart >= TICKS_PER_SECOND) {
      this.#secondStart = frame;
      this.#everySecond();
    }
    if (this.#changed) this.#settle();
    const referee = this.#referee;
    this.#wakeFrame = this.#secondStart + TICKS_PER_SECOND;
    if (this.#connections.tellSpectators()) this.#wakeFrame = 0;
    if (!referee || this.party.phase.name !== "playing") return;
    const outcome = referee.live.advance();
    if (outcome) referee.finish(outcome, frame);
    if (frame % CUE_FRAMES === 0) this.#connections.cuePhones(referee.live);
    if (frame % SEAT_SCENE_FRAMES === 0) this.#consoles.refreshSeats();
    const quietFrames = this.#cuesPhones ? 0 : referee.live.quietFrames;
    this.#wakeFrame = Math.min(this.#wakeFrame, frame + quietFrames);
  }

  save(): SavedSession {
    return {
      party: this.party,
      startAtOnce: this.#startAtOnce,
      match: this.#referee?.save() ?? null,
    };
  }

  /** Stops for good with nothing ended, so that the devices look for the room again. */
  suspend(): void {
    this.#referee?.suspend(this.#frame);
    for (const connection of this.#connections.all) {
      connection.link.send(Down.notice, "The server is restarting.");
      this.#connections.dismiss(connection);
    }
  }

  /** Ends the room: with `goodbye` if the server is the cause, and without if everyone has gone. */
  close(goodbye?: Goodbye): void {
    for (const connection of this.#connections.all) this.#connections.dismiss(connection, goodbye);
    if (!isInMatch(this.party)) return;
    this.party.phase = { name: "lobby" };
    if (goodbye) this.#referee!.discard();
    else this.#referee!.abandon(this.#frame);
  }

  /** The operator has banned a player: every device of theirs is put out. */
  expel(playerId: string, goodbye: Goodbye): void {
    for (const device of this.party.devices) {
      if (device.playerId === playerId) this.#steward.putOut(device, goodbye);
    }
  }

  /** The operator has renamed a player. */
  rename(playerId: string, name: string): void {
    for (const person of this.party.people.filter((person) => person.playerId === playerId)) {
      applyChoice(this.party, person, { type: "rename", name });
      this.#changed = true;
    }
  }

  #watch({ device, link }: Connection, matchId: string): void {
    const referee = this.#referee;
    if (!referee || matchId !== this.party.match?.id || device.role === "phone") return;
    if (referee.live.feed.has(link)) return;
    referee.live.feed.add(link);
    if (referee.isRegrouping) this.#changed = true;
    else if (isInMatch(this.party)) {
      const seats = this.#connections.all.flatMap((connection) => connection.seats);
      if (seats.every((seat) => this.#connections.canSee(seat))) {
        referee.screensAreReady(this.#frame);
      }
    }
  }

  #startMatch(): void {
    const { party } = this;
    const fixture = this.#nextFixture;
    if (fixture) party.people[0].side = fixture.side;
    this.#startAtOnce = false;
    // A rematch with a seat left empty is no longer a contest between strangers.
    if (!allInvitedArePresent(party)) Object.assign(party, { rated: false, invited: null });
    clearVotes(party);
    this.#appointReferee(openMatch(party, this.options.services.recordings, fixture));
  }

  #appointReferee(opening: Opening | null): void {
    const { party, options } = this;
    this.#referee = opening &&
      new Referee(party, opening, options.services.results, this.#nextFixture, {
        frame: () => this.#frame,
        sharedFrame: options.sharedFrame ?? ((latest) => latest),
        clockChanged: (clock) => {
          for (const connection of this.#connections.all) connection.update(Down.clock, clock);
        },
        partyChanged: () => this.#changed = true,
        saveIsDue: () => options.onChange?.(),
        finished: () => options.onResult?.(),
      });
    this.#nextFixture = null;
    this.#connections.live = this.#referee?.live ?? null;
    this.#consoles.setMatch(this.#connections.live);
  }

  #toLobby(): void {
    if (isInMatch(this.party)) this.#referee!.abandon(this.#frame);
    this.party.phase = { name: "lobby" };
    this.party.match = this.#referee = this.#connections.live = null;
  }

  /** Draws the consequences of whatever has changed, and tells everyone. */
  #settle(): void {
    const { party } = this;
    this.#cuesPhones = party.devices.some(({ role }) => role === "phone");
    if (party.phase.name === "result" && party.match!.game !== party.game) this.#toLobby();
    this.#awaitsReturns &&= isAnyoneReturning(party);
    runCup(party, this.#proceedings, this.#awaitsReturns);
    if (!this.#awaitsReturns && shouldStart(party, this.#startAtOnce, this.#seconds)) {
      this.#startMatch();
    }
    if (isInMatch(party)) {
      this.#referee!.checkAttendance(this.#frame, (seat) => this.#connections.canSee(seat));
    } else this.#consoles.setMatch(null);
    this.#changed = false;
    this.#connections.update();
    this.#consoles.refreshMenus();
    this.options.onChange?.();
  }

  #everySecond(): void {
    const { party } = this;
    if (++this.#seconds === NO_SHOW_SECONDS || this.#awaitsReturns) this.#changed = true;
    if (!this.#awaitsReturns && tickCup(party, this.#proceedings)) this.#changed = true;
    if (party.news && this.#seconds >= NEWS_SECONDS) {
      party.news = null;
      this.#changed = true;
    }
    if (isInMatch(party)) this.#referee!.everySecond(this.#frame);
    this.#connections.dismissTheSilent();
    for (const device of party.devices) {
      if (device.awaySeconds !== null && ++device.awaySeconds >= AWAY_SECONDS) {
        this.#steward.putOut(device);
      }
    }
  }
}
