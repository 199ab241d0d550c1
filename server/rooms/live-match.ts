/** A match that runs against the server's clock, for the devices of one room. */

import {
  CELEBRATION_TICKS,
  heldClock,
  isHeld,
  type MatchClock,
  tickAt,
} from "../../shared/protocol/match-clock.ts";
import { Down, type Up, type UpMessages } from "../../shared/protocol/messages.ts";
import type { Game, Outcome, Setup } from "../../shared/sim/game.ts";
import { sampleCount } from "../../shared/sim/input.ts";
import { Match } from "../../shared/sim/match.ts";
import type { World } from "../../shared/sim/simulation.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";
import { changesIn, tuningFrom, type TuningValues } from "../../shared/sim/tuning.ts";
import { COUNTERS } from "../metrics/counters.ts";
import type { Recording } from "../services.ts";
import { Feed } from "./feed.ts";
import type { Link } from "./link.ts";

const COUNTDOWN_FRAMES = ticksIn(3);
/** After a longer stall than this, the match slips in time instead of racing to catch up. */
const MAX_CATCH_UP_TICKS = ticksIn(0.25);
/** From skipping a replay to play, so that everyone hears of it in time. */
const SKIP_FRAMES = ticksIn(0.6);
/** Before a play-out, the last person's finish is seen out. It exceeds every client's lead. */
const BOW_TICKS = ticksIn(1.5);
/** Few enough steps not to hold up the other rooms. */
const PLAY_OUT_TICKS_PER_FRAME = 40;

/** How a match hears the time from its room, and tells it of its own clock. */
export interface Timekeeper {
  /** The frame that the room is on. */
  frame(): number;
  /** See `Scheduler.sharedFrame`. */
  sharedFrame(latest: number): number;
  clockChanged(clock: MatchClock): void;
}

export interface LiveMatchListener extends Timekeeper {
  /** The first step has been taken under these values: at the start, or after a change. */
  playedUnder(changes: TuningValues): void;
}

export class LiveMatch {
  readonly match: Match;
  readonly feed: Feed;
  clock: MatchClock;
  /** The values that the last step was taken under. */
  #playedTuning: TuningValues | null = null;
  #highlights: number;
  #sampleCount: number;
  /** By seat: whether the last sample missed its stamp. */
  #moved: boolean[] = [];
  #retuned = false;
  /** Stays true if a step throws, so that winding the room up does not try that step again. */
  #midStep = false;
  #outcome: Outcome | null = null;
  /** The first tick at which anything could be seen to depend on the steps still owed. */
  #wakeTick = 0;

  /** It is held until `resume`. */
  constructor(
    readonly game: Game,
    setup: Setup,
    world: World,
    recording: Recording | null,
    private readonly room: LiveMatchListener,
  ) {
    this.match = new Match(game, setup, world, {
      botInput: (seat, tick, sample) => {
        if (!this.#isPlayingOut) this.feed.relay(seat, tick, sample);
      },
      beforeStep: recording?.beforeStep.bind(recording),
    });
    this.feed = new Feed(this.match);
    this.clock = heldClock(0, world.tick, 0);
    this.#highlights = game.highlights(world.state);
    this.#sampleCount = sampleCount(game.card.input);
  }

  /** The match as it stands now. */
  get world(): World {
    this.#catchUp();
    return this.match.world;
  }

  /** How many frames may pass before `advance` has anything to do. */
  get quietFrames(): number {
    return this.#wakeTick - this.#tick;
  }

  /** The tick that the clock has reached. The world may be behind it, while all is quiet. */
  get #tick(): number {
    return tickAt(this.clock, this.room.frame());
  }

  get #isPlayingOut(): boolean {
    return this.clock.showing === "playOut" && this.match.world.tick >= this.clock.holdTick;
  }

  /** Takes the steps that cannot wait, and returns the outcome once there is one. */
  advance(): Outcome | null {
    if (this.#isPlayingOut) this.#runAhead();
    else if (this.#tick >= this.#wakeTick) this.#catchUp();
    return this.#outcome;
  }

  /** Takes a sample from the device that holds the seat. */
  input([era, seat, stamp, sample]: UpMessages[typeof Up.input], sender: Link): void {
    if (era !== this.clock.era || sample >= this.#sampleCount || this.match.bots[seat]) return;
    const tick = this.match.input(seat, Math.max(stamp, this.#tick), sample);
    COUNTERS.inputs++;
    if (stamp < this.#tick) COUNTERS.lateInputs++;
    this.feed.relay(seat, tick, sample, sender);
    // A moved sample may have landed on this one's tick, so the sender hears of this one too.
    if ((tick !== stamp || this.#moved[seat]) && this.feed.has(sender)) {
      sender.send(Down.moved, [seat, stamp, tick, sample]);
    }
    this.#moved[seat] = tick !== stamp;
  }

  /** Lets go of a seat's controls, once what it has queued has played out. */
  letGo(seat: number): void {
    this.feed.relay(seat, this.match.input(seat, this.world.tick, 0), 0);
    this.#wakeTick = 0;
  }

  pause(frame: number): void {
    this.#beginEra(heldClock(this.clock.era + 1, this.world.tick, frame));
  }

  resume(frame: number): void {
    const held = heldClock(this.clock.era + 1, this.world.tick, 0);
    this.#beginEra({ ...held, holdUntil: frame + COUNTDOWN_FRAMES, showing: "countdown" });
  }

  isReplaying(frame: number): boolean {
    return this.clock.showing === "replay" && isHeld(this.clock, frame + CELEBRATION_TICKS / 2);
  }

  skipReplay(frame: number): void {
    const holdUntil = Math.max(frame, this.clock.holdFrom) + SKIP_FRAMES;
    this.#setClock({ ...this.clock, holdUntil, showing: "nothing" });
  }

  /**
   * Has the bots finish at speed if all of `seats` are done and others are not. The steps are the
   * usual ones, and are recorded, so the result is the one that waiting would have brought.
   */
  playOutAfter(seats: readonly number[], frame: number): void {
    const { game, clock, match: { setup, world } } = this;
    const isDone = (seat: number) => game.isDone?.(world.state, seat, setup);
    const running = clock.holdUntil !== null && frame >= clock.holdUntil;
    if (!running || seats.length === 0 || !seats.every(isDone)) return;
    if (setup.sides.every((_, seat) => isDone(seat))) return;
    const held = heldClock(clock.era, this.#tick + BOW_TICKS, frame + BOW_TICKS);
    this.#setClock({ ...held, showing: "playOut" });
  }

  /** Acts from the next step on. `changes` are all the values that differ from the defaults. */
  retune(changes: TuningValues): void {
    this.world.tuning = tuningFrom(this.game.tuning, changes);
    this.#retuned = true;
    this.#wakeTick = 0;
    this.feed.publishTuning();
  }

  /**
   * Takes the steps that are owed. Most of a step's cost is fetching the room into the processor's
   * cache, so they are left to gather for as long as nobody could tell.
   */
  #catchUp(): void {
    const { game, match } = this;
    const { world } = match;
    const frame = this.room.frame();
    const furthest = Math.max(world.tick, this.#wakeTick - 1) + MAX_CATCH_UP_TICKS;
    if (this.#tick > furthest && !this.#outcome) {
      this.#setClock({ ...heldClock(this.clock.era, furthest, frame), holdUntil: frame });
    }
    const due = this.#tick;
    if (world.tick >= due || this.#midStep) return;
    this.#midStep = true;
    while (world.tick < due && !this.#outcome) {
      const needed = this.#step();
      const highlighted = this.#noteHighlight();
      this.#outcome = match.outcome();
      const routine = world.tick >= this.#routineTick(frame - due);
      this.feed.afterStep(
        needed || highlighted || routine || this.#retuned || this.#outcome !== null,
      );
      this.#retuned = false;
    }
    this.#midStep = false;
    // A bot's samples must go out as it decides on them.
    const quiet = match.bots.some(Boolean) ? 0 : game.quietTicks?.(world.state, world.tuning) ?? 0;
    this.#wakeTick = Math.min(world.tick + quiet + 1, this.#routineTick(frame - due));
  }

  /** Returns whether clients need the new state. */
  #step(): boolean {
    const { tuning } = this.match.world;
    if (tuning !== this.#playedTuning) {
      this.#playedTuning = tuning;
      this.room.playedUnder(changesIn(this.game.tuning, tuning));
    }
    return this.match.step();
  }

  /** Clients are sent none of these steps, only the state that they end in. */
  #runAhead(): void {
    if (this.#midStep) return;
    this.#midStep = true;
    for (let steps = 0; steps < PLAY_OUT_TICKS_PER_FRAME && !this.#outcome; steps++) {
      this.#step();
      this.#outcome = this.match.outcome();
    }
    this.#midStep = false;
    this.#wakeTick = 0;
  }

  /** The tick on which the state is next sent unasked: within a second of the last time. */
  #routineTick(firstFrame: number): number {
    const latest = this.feed.publishedTick + TICKS_PER_SECOND;
    return this.room.sharedFrame(firstFrame + latest) - firstFrame;
  }

  #beginEra(clock: MatchClock): void {
    this.match.bots.forEach((bot, seat) => bot || this.match.release(seat));
    this.#setClock(clock);
    this.feed.restart();
  }

  #setClock(clock: MatchClock): void {
    this.clock = clock;
    this.room.clockChanged(clock);
  }

  /** Schedules an instant replay if the last step was a goal or the like. */
  #noteHighlight(): boolean {
    const { game, clock, match: { world } } = this;
    const before = this.#highlights;
    this.#highlights = game.highlights(world.state);
    if (this.#highlights <= before) return false;
    if (game.instantReplaySeconds > 0 && world.tick >= clock.holdTick) {
      const holdTick = world.tick + CELEBRATION_TICKS;
      const holdFrom = this.room.frame() + holdTick - this.#tick;
      const holdUntil = holdFrom + ticksIn(game.instantReplaySeconds + 1);
      this.#setClock({ era: clock.era, holdTick, holdFrom, holdUntil, showing: "replay" });
    }
    return true;
  }
}
