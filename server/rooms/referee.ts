/** Runs one match of a party: starts it, pauses it, covers for the missing, and ends it. */

import type { Pause, Result } from "../../shared/protocol/party-view.ts";
import { isTuned } from "../../shared/protocol/standard-tuning.ts";
import { verdictOf } from "../../shared/protocol/verdict.ts";
import { createBot } from "../../shared/sim/bots.ts";
import { boardFor } from "../../shared/sim/card.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import type { Fixture, FixtureSave } from "../games/contract.ts";
import { saveWorld } from "../restarts/saved-world.ts";
import { factsOf } from "../results/judging.ts";
import type { MatchEnd, MatchStart, Recording, Results } from "../services.ts";
import {
  absentSeats,
  forfeitBy,
  keptSeats,
  PAUSE_SECONDS,
  pauseForAbsence,
  playsAlone,
  presentSeats,
} from "./absence.ts";
import { LiveMatch, type Timekeeper } from "./live-match.ts";
import type { Opening, SavedMatch } from "./opening.ts";
import {
  isInMatch,
  noteIrregularity,
  type Party,
  type PartyMatch,
  pauseOf,
  type Seat,
} from "./party.ts";
import { beginRegrouping, regroup, type Regrouping, regroupingOf } from "./regrouping.ts";
import { freshSeed } from "./seeds.ts";

/** How long a match waits for its screens to load the game. */
const LOADING_SECONDS = 15;
const SAVE_SECONDS = 5;
/** The bot that stands in for someone who is missing. */
const COVER_LEVEL = "normal";

export interface RefereeListener extends Timekeeper {
  partyChanged(): void;
  /** The room must be saved, since no recording tells how far its match has got. */
  saveIsDue(): void;
  finished(): void;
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
  /** The seats of those who are missing from play, in the order in which they went. */
  #gone: number[];
  #regrouping: Regrouping | null;
  /** A pause that someone asked for, which goes on once the wait for the missing is over. */
  #interrupted: Pause | null = null;

  constructor(
    private readonly party: Party,
    opening: Opening,
    private readonly results: Results,
    readonly fixture: Fixture | null,
    private readonly listener: RefereeListener,
  ) {
    const { start, world, recording, regrouping } = opening;
    this.#match = party.match!;
    this.#start = start;
    this.#recording = recording;
    this.#gone = opening.gone;
    this.#regrouping = regrouping;
    this.live = new LiveMatch(start.game, start.setup, world, recording, {
      ...listener,
      clockChanged: (clock) => {
        this.#skippers.clear();
        listener.clockChanged(clock);
      },
      playedUnder: (changes) => {
        if (!isTuned(start.game.card, changes, start.kind === "cup")) return;
        noteIrregularity(this.#match, "tuned");
        listener.partyChanged();
      },
    });
    this.#match.seats.forEach((seat, index) =>
      this.#seatBot(index, seat.covered ? COVER_LEVEL : seat.bot)
    );
    if (regrouping) beginRegrouping(party, regrouping);
    // The server may have died before the store had the result, or before it said so.
    if (party.phase.name === "result" && !party.phase.result.saved) {
      this.#record(party.phase.result);
    }
  }

  get isRegrouping(): boolean {
    return this.#regrouping !== null;
  }

  save(): SavedMatch {
    const { party, live } = this;
    const { seed, kind, listed, startedAt } = this.#start;
    return {
      start: { seed, kind, listed, startedAt },
      world: saveWorld(live.game, live.world, this.#recording?.bytes ?? null),
      gone: this.#gone,
      regrouping: isInMatch(party) ? this.#regrouping ?? regroupingOf(party) : null,
    };
  }

  /** Leaves the match as it stands, for another server to carry on with. */
  suspend(frame: number): void {
    this.live.pause(frame);
    this.#recording?.suspend();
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
    if (++this.#seconds % SAVE_SECONDS === 0) {
      this.fixture?.save(this.live.world);
      if (!this.#recording?.bytes) this.listener.saveIsDue();
    }
    if (this.live.game.isDone) this.live.playOutAfter(keptSeats(this.party), frame);
    const pause = pauseOf(this.party);
    if (pause && pause.secondsLeft > 0) {
      pause.secondsLeft--;
      this.listener.partyChanged();
    }
  }

  /** Pauses, resumes, or hands seats to bots and back, to suit who is here now. */
  checkAttendance(frame: number, canSee: (seat: number) => boolean): void {
    if (this.#regrouping && !regroup(this.party, this.#regrouping, canSee)) return;
    this.#regrouping = null;
    this.#noteAbsences();
    for (const seat of presentSeats(this.party)) this.#cover(seat, false);

    const current = pauseOf(this.party);
    const waiting = current && current.reason !== "asked" ? current : null;
    const needed = pauseForAbsence(this.party, this.#gone, waiting?.seats ?? []);
    for (const seat of this.#gone) if (!needed?.seats.includes(seat)) this.#cover(seat, true);
    if (needed && waiting) {
      this.#notePause();
      Object.assign(waiting, needed, {
        secondsLeft: Math.min(waiting.secondsLeft, needed.secondsLeft),
      });
    } else if (needed) {
      this.#interrupted = current;
      this.#pause(needed, frame);
    } else if (waiting && this.#interrupted) {
      this.party.phase = { name: "paused", pause: this.#interrupted };
    } else if (waiting) this.resume(frame);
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
    this.#interrupted = null;
    for (const seat of this.#gone) this.#cover(seat, true);
  }

  /** The replay ends once everyone who is playing has asked. */
  skipReplay(seats: readonly number[], frame: number): void {
    if (!this.live.isReplaying(frame)) return;
    for (const seat of seats) this.#skippers.add(seat);
    const everyone = presentSeats(this.party).every((seat) => this.#skippers.has(seat));
    if (everyone) this.live.skipReplay(frame);
  }

  claimWin(frame: number): void {
    this.finish(forfeitBy(this.party, pauseOf(this.party)!.seats)!, frame);
  }

  /** Ends the match with no result, unless it is rated: then whoever went first has lost. */
  abandon(frame: number): void {
    this.#noteAbsences();
    const forfeit = this.party.rated ? forfeitBy(this.party, this.#gone.slice(0, 1)) : null;
    this.#gone.splice(1);
    if (forfeit) return this.finish(forfeit, frame);
    this.discard();
  }

  /** Ends the match with no result, through no fault of its players. */
  discard(): void {
    this.#recording?.end(this.live.world, null);
    this.fixture?.save(this.live.world);
  }

  finish(outcome: Outcome, frame: number): void {
    const { live, party } = this;
    const verdict = verdictOf(factsOf(this.#start, this.#endWith(outcome)));
    const result: Result = { outcome, verdict, recorded: this.#recording !== null, saved: null };
    party.phase = { name: "result", result };
    this.#recording?.end(live.world, outcome);
    live.pause(frame);
    this.listener.partyChanged();
    this.#record(result);
    this.listener.finished();
  }

  /** Someone who goes once their own race or routine is over has not left the match. */
  #noteAbsences(): void {
    const { live } = this;
    const absent = absentSeats(this.party);
    const leaving = absent.filter((seat) =>
      !live.game.isDone?.(live.world.state, seat, this.#match.setup)
    );
    this.#gone = [...new Set([...this.#gone, ...leaving])].filter((seat) => absent.includes(seat));
    for (const [index, seat] of this.#match.seats.entries()) {
      seat.goneAt = this.#gone.includes(index) ? seat.goneAt ?? live.world.tick : null;
    }
  }

  /**
   * A pause gives time to study a daily run, whether it was asked for or made by going away. The
   * wait after a restart is nobody's doing, and before the first tick there is nothing to study.
   */
  #notePause(): void {
    const { game, setup } = this.#start;
    if (!boardFor(game.card, setup.options)?.daily) return;
    const { tick, state } = this.live.world;
    const isOver = setup.sides.every((_, seat) => game.isDone?.(state, seat, setup));
    if (tick > 0 && !isOver) noteIrregularity(this.#match, "paused");
  }

  #endWith(outcome: Outcome): MatchEnd {
    const { seats, irregularities } = this.#match;
    return {
      outcome,
      ticks: this.live.world.tick,
      irregularities,
      leavers: this.#gone,
      leftAt: seats.map((seat) => seat.goneAt),
      covered: seats.flatMap((seat, index) => seat.everCovered ? [index] : []),
    };
  }

  #record(result: Result): void {
    const savingFixture = this.#saveFixture();
    this.results.record(this.#start, this.#endWith(result.outcome)).then(async (saved) => {
      const fixture = savingFixture && await savingFixture;
      if (fixture === "failed") return;
      result.saved = fixture === "superseded" ? { ...saved, superseded: true } : saved;
      this.listener.partyChanged();
    }, () => {
      // The store has logged why. The players are simply never told that it was saved.
    });
  }

  /** Null for a match that is no fixture. */
  #saveFixture(): Promise<FixtureSave> | null {
    if (this.fixture) return this.fixture.save(this.live.world);
    // A restart leaves a match without its fixture only if that had been settled.
    return this.#match.home ? Promise.resolve("superseded") : null;
  }

  #pause(pause: Pause, frame: number): void {
    for (const seat of pause.seats) {
      if (!playsAlone(this.party, seat)) this.#match.seats[seat].pausesLeft--;
    }
    this.party.phase = { name: "paused", pause };
    this.live.pause(frame);
    // A player who has closed the tab may resume in another at once.
    this.fixture?.save(this.live.world);
    this.#notePause();
  }

  #cover(index: number, covered: boolean): void {
    const seat = this.#match.seats[index];
    if (seat.covered === covered) return;
    seat.covered = covered;
    seat.everCovered = true;
    this.#seatBot(index, covered ? COVER_LEVEL : null);
    this.live.letGo(index);
  }

  #seatBot(seat: number, level: Seat["bot"]): void {
    const { game, match } = this.live;
    match.bots[seat] = level && createBot(game, level, seat, match.setup, freshSeed());
  }
}
