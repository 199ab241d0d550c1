/** Runs one match of a party: seats it, starts it, pauses it, covers for the missing, and ends it. */

import { randomBytes } from "node:crypto";
import type { MatchClock } from "../../shared/protocol/match-clock.ts";
import type { Pause, Result } from "../../shared/protocol/party-view.ts";
import { createBot } from "../../shared/sim/bots.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import { createWorld } from "../../shared/sim/simulation.ts";
import type { Fixture } from "../games/contract.ts";
import type { MatchStart, Recording, Services } from "../services.ts";
import {
  absentSeats,
  forfeitBy,
  PAUSE_SECONDS,
  pauseForAbsence,
  PAUSES_EACH,
  playsAlone,
  presentSeats,
} from "./absence.ts";
import { gameOf, lineupOf, optionsOf } from "./lineup.ts";
import { LiveMatch } from "./live-match.ts";
import { type Party, type PartyMatch, pauseOf, type Seat } from "./party.ts";
import { freshSeed, matchSeed } from "./seeds.ts";

/** How long a match waits for its screens to load the game. */
const LOADING_SECONDS = 15;
const FIXTURE_SAVE_SECONDS = 5;

export interface RefereeListener {
  clockChanged(clock: MatchClock): void;
  partyChanged(): void;
}

function seatParty(party: Party, fixture: Fixture | null): PartyMatch {
  const lineup = lineupOf(party);
  for (const person of party.people) {
    person.waited = lineup.some((place) => place.person === person) ? 0 : person.waited + 1;
    person.ready = false;
  }
  const sides = lineup.map((place) => place.side);
  return {
    id: randomBytes(12).toString("base64url"),
    game: party.game,
    setup: { sides, options: optionsOf(party), ...(fixture && { sheet: fixture.sheet }) },
    seats: lineup.map(({ name, character, bot, person }): Seat => ({
      name,
      character,
      bot,
      personId: person?.id ?? null,
      playerId: person?.playerId ?? null,
      covered: false,
      everCovered: false,
      pausesLeft: PAUSES_EACH,
    })),
  };
}

export class Referee {
  readonly live: LiveMatch;
  #match: PartyMatch;
  #start: MatchStart;
  #recording: Recording | null;
  /** Null once the first countdown has begun. */
  #loadingSeconds: number | null = 0;
  #seconds = 0;
  #skippers = new Set<number>();
  /** The absent seats, in the order in which they went. */
  #gone: number[] = [];

  constructor(
    private readonly party: Party,
    private readonly services: Services,
    readonly fixture: Fixture | null,
    private readonly listener: RefereeListener,
  ) {
    const game = gameOf(party);
    const { id, setup, seats } = this.#match = party.match = seatParty(party, fixture);
    const startedAt = Date.now();
    const seed = matchSeed(game.card, setup.options, startedAt);
    const people = seats.filter((seat) => seat.personId !== null).length;
    const kind = party.rated ? "quick" : people > 1 ? "private" : "practice";
    this.#start = { id, game, setup, seed, seats, kind, listed: party.listed, startedAt };

    const world = fixture?.world ?? createWorld(game, setup, seed, party.tuning);
    // A recording is verified from its seed, so one that began half way could never be.
    this.#recording = world.tick === 0 ? services.recordings.begin(this.#start, world) : null;
    this.live = new LiveMatch(game, setup, world, this.#recording, (clock) => {
      this.#skippers.clear();
      listener.clockChanged(clock);
    });
    seats.forEach((seat, index) => this.#seatBot(index, seat.bot));
    party.phase = { name: "playing" };
    party.expectsFriends = false;
  }

  /** Starts the first countdown, unless it has been started already. */
  screensAreReady(frame: number): void {
    if (this.#loadingSeconds === null) return;
    this.#loadingSeconds = null;
    if (this.party.phase.name === "playing") this.live.resume(frame);
  }

  everySecond(frame: number): void {
    if (this.#loadingSeconds !== null && ++this.#loadingSeconds >= LOADING_SECONDS) {
      this.screensAreReady(frame);
    }
    if (++this.#seconds % FIXTURE_SAVE_SECONDS === 0) this.fixture?.save(this.live.world, null);
    const pause = pauseOf(this.party);
    if (pause && pause.secondsLeft > 0) {
      pause.secondsLeft--;
      this.listener.partyChanged();
    }
  }

  /** Pauses, resumes, or hands seats to bots and back, to suit who is here now. */
  checkAttendance(frame: number): void {
    const absent = absentSeats(this.party);
    this.#gone = [...new Set([...this.#gone, ...absent])].filter((seat) => absent.includes(seat));
    for (const seat of presentSeats(this.party)) this.#cover(seat, false);

    const current = pauseOf(this.party);
    const waiting = current && current.reason !== "asked" ? current : null;
    const needed = pauseForAbsence(this.party, waiting?.seats ?? []);
    for (const seat of absent) if (!needed?.seats.includes(seat)) this.#cover(seat, true);
    if (needed && waiting) {
      Object.assign(waiting, needed, {
        secondsLeft: Math.min(waiting.secondsLeft, needed.secondsLeft),
      });
    } else if (needed) this.#pause(needed, frame);
    else if (waiting) this.resume(frame);
  }

  askForPause(seat: number, frame: number): void {
    const secondsLeft = playsAlone(this.party, seat) ? 0 : PAUSE_SECONDS;
    this.#pause({ reason: "asked", seats: [seat], secondsLeft }, frame);
  }

  resume(frame: number): void {
    this.party.phase = { name: "playing" };
    this.#loadingSeconds = null;
    this.live.resume(frame);
  }

  coverTheMissing(): void {
    for (const seat of absentSeats(this.party)) this.#cover(seat, true);
  }

  /** The replay ends once everyone who is playing has asked. */
  skipReplay(seats: readonly number[], frame: number): void {
    if (!this.live.isReplaying(frame)) return;
    for (const seat of seats) this.#skippers.add(seat);
    const everyone = presentSeats(this.party).every((seat) => this.#skippers.has(seat));
    if (everyone) this.live.skipReplay(frame);
  }

  claimWin(frame: number): void {
    this.finish(forfeitBy(this.party, pauseOf(this.party)!.seats)!, frame, true);
  }

  /** Ends the match with no result, unless it is rated: then whoever went first has lost. */
  abandon(frame: number): void {
    const forfeit = this.party.rated ? forfeitBy(this.party, this.#gone.slice(0, 1)) : null;
    this.#gone.splice(1);
    if (forfeit) return this.finish(forfeit, frame, true);
    this.discard();
  }

  /** Ends the match with no result, through no fault of its players. */
  discard(): void {
    this.#recording?.end(this.live.world, null);
    this.fixture?.save(this.live.world, null);
  }

  finish(outcome: Outcome, frame: number, forfeit = false): void {
    const { live, party } = this;
    const result: Result = { outcome, forfeit, recorded: this.#recording !== null, saved: null };
    party.phase = { name: "result", result };
    this.#recording?.end(live.world, outcome);
    this.fixture?.save(live.world, outcome);
    live.pause(frame);
    this.listener.partyChanged();

    const covered = this.#match.seats.flatMap((seat, index) => seat.everCovered ? [index] : []);
    const end = {
      outcome,
      ticks: live.world.tick,
      tuned: live.tuned,
      leavers: this.#gone,
      covered,
    };
    this.services.results.record(this.#start, end).then((saved) => {
      result.saved = saved;
      this.listener.partyChanged();
    }, () => {
      // The store has logged why. The players are simply never told that it was saved.
    });
  }

  #pause(pause: Pause, frame: number): void {
    for (const seat of pause.seats) {
      if (!playsAlone(this.party, seat)) this.#match.seats[seat].pausesLeft--;
    }
    this.party.phase = { name: "paused", pause };
    this.live.pause(frame);
  }

  #cover(index: number, covered: boolean): void {
    const seat = this.#match.seats[index];
    if (seat.covered === covered) return;
    seat.covered = covered;
    seat.everCovered = true;
    this.#seatBot(index, covered ? "normal" : null);
    this.live.letGo(index);
  }

  #seatBot(seat: number, level: Seat["bot"]): void {
    const { game, match } = this.live;
    match.bots[seat] = level && createBot(game, level, seat, match.setup, freshSeed());
  }
}
