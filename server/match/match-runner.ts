/**
 * Steps one match by the server's clock. Each method that needs the time is given it, as a
 * `serverTick`. Only `advance` and `catchUp` take steps.
 */

import { CELEBRATION_TICKS, heldClock, isHeld, tickAt } from "../../shared/netcode/match-clock.ts";
import type { MatchClock } from "../../shared/protocol/match-clock.ts";
import { Down, type Up, type UpMessages } from "../../shared/protocol/messages.ts";
import type { Game, Outcome, Setup } from "../../shared/sim/game.ts";
import { sampleCount } from "../../shared/sim/input.ts";
import { Match, type MatchListener } from "../../shared/sim/match.ts";
import type { World } from "../../shared/sim/simulation.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";
import { tuningFrom, type TuningValues } from "../../shared/sim/tuning.ts";
import { COUNTERS } from "../base/metrics/counters.ts";
import type { Link } from "./link.ts";
import { Replicator } from "./replicator.ts";

const COUNTDOWN_TICKS = ticksIn(3);
/** After a longer stall than this, the match slips in time instead of racing to catch up. */
const MAX_CATCH_UP_TICKS = ticksIn(0.25);
/** From skipping a replay to play, so that everyone hears of it in time. */
const SKIP_TICKS = ticksIn(0.6);
/** Before a play-out, the last person's finish is seen out. It exceeds every client's lead. */
const BOW_TICKS = ticksIn(1.5);
/** Few enough steps in one server tick not to hold up the other rooms. */
const PLAY_OUT_STEPS = 40;
/** Changes of tuning that come closer together are merged, since a recording keeps each one. */
const RETUNE_TICKS = ticksIn(0.2);

export interface RunnerOptions extends Pick<MatchListener, "beforeStep"> {
  /** See `Scheduler.sharedTick`. */
  sharedTick(latest: number): number;
  clockChanged(clock: MatchClock): void;
}

export class MatchRunner {
  readonly match: Match;
  readonly replicator: Replicator;
  clock: MatchClock;
  outcome: Outcome | null = null;
  /** The values that the last step was taken under. */
  playedTuning: TuningValues | null = null;
  #highlights: number;
  #sampleCount: number;
  /** By seat: whether the last sample missed its stamp. */
  #moved: boolean[] = [];
  /** The seats that have asked to skip the instant replay. */
  #skippers = new Set<number>();
  /** Stays true if a step throws, so that winding the room up does not try that step again. */
  #midStep = false;
  /** The first tick at which anything could be seen to depend on the steps still owed. */
  #wakeTick = 0;
  #retunedAt = -Infinity;
  /** The latest changes of tuning, while they wait for their turn. */
  #nextTuning: TuningValues | null = null;

  /** It is held until `run`. While all is quiet, `world` may be some steps behind the clock. */
  constructor(
    readonly game: Game,
    setup: Setup,
    readonly world: World,
    private readonly options: RunnerOptions,
  ) {
    this.match = new Match(game, setup, world, {
      botInput: (seat, tick, sample) => {
        if (!this.#isPlayingOut) this.replicator.relay(seat, tick, sample);
      },
      beforeStep: options.beforeStep,
    });
    this.replicator = new Replicator(this.match);
    this.clock = heldClock(0, world.tick, 0);
    this.#highlights = game.highlights(world.state);
    this.#sampleCount = sampleCount(game.card.input);
  }

  get #isPlayingOut(): boolean {
    return this.clock.showing === "playOut" && this.world.tick >= this.clock.holdTick;
  }

  /** Whether a seat has nothing left to play. */
  isDone(seat: number): boolean {
    return this.game.isDone?.(this.world.state, seat, this.match.setup) ?? false;
  }

  /** Takes the steps that cannot wait. Returns the server tick before which no others need to. */
  advance(serverTick: number): number {
    if (this.#isPlayingOut) this.#runAhead();
    else if (tickAt(this.clock, serverTick) >= this.#wakeTick) this.catchUp(serverTick);
    return serverTick + this.#wakeTick - tickAt(this.clock, serverTick);
  }

  /**
   * Takes every step that is owed. Most of a step's cost is fetching the room into the processor's
   * cache, so `advance` leaves them to gather for as long as nobody could tell.
   */
  catchUp(serverTick: number): void {
    const { game, match, world } = this;
    const furthest = Math.max(world.tick, this.#wakeTick - 1) + MAX_CATCH_UP_TICKS;
    if (tickAt(this.clock, serverTick) > furthest && !this.outcome) {
      this.#setClock({ ...heldClock(this.clock.era, furthest, serverTick), holdUntil: serverTick });
    }
    const due = tickAt(this.clock, serverTick);
    if (world.tick >= due || this.#midStep) return;
    const tickZero = serverTick - due;
    this.#midStep = true;
    while (world.tick < due && !this.outcome) {
      if (world.tick >= this.#retunedAt + RETUNE_TICKS) this.#takeTuning();
      const isRetuned = this.playedTuning !== null && this.playedTuning !== world.tuning;
      const isNeeded = this.#step();
      const isHighlight = this.#noteHighlight(tickZero);
      const isRoutine = world.tick >= this.#routineTick(tickZero);
      const isOver = this.outcome !== null;
      this.replicator.afterStep(isNeeded || isHighlight || isRoutine || isRetuned || isOver);
    }
    this.#midStep = false;
    // A bot's samples must go out as it decides on them.
    const quiet = match.bots.some(Boolean) ? 0 : game.quietTicks?.(world.state, world.tuning) ?? 0;
    this.#wakeTick = Math.min(world.tick + quiet + 1, this.#routineTick(tickZero));
  }

  /** Takes a sample from the device that holds the seat. */
  input(message: UpMessages[typeof Up.input], sender: Link, serverTick: number): void {
    const [era, seat, stamp, sample] = message;
    if (era !== this.clock.era || sample >= this.#sampleCount || this.match.bots[seat]) return;
    const now = tickAt(this.clock, serverTick);
    const tick = this.match.input(seat, Math.max(stamp, now), sample);
    COUNTERS.inputs++;
    if (stamp < now) COUNTERS.lateInputs++;
    this.replicator.relay(seat, tick, sample, sender);
    // A moved sample may have landed on this one's tick, so the sender hears of this one too.
    if ((tick !== stamp || this.#moved[seat]) && this.replicator.has(sender)) {
      sender.send(Down.moved, [seat, stamp, tick, sample]);
    }
    this.#moved[seat] = tick !== stamp;
  }

  /** Lets go of a seat's controls, once what it has queued has played out. */
  letGo(seat: number): void {
    this.replicator.relay(seat, this.match.input(seat, this.world.tick, 0), 0);
    this.#wakeTick = 0;
  }

  hold(serverTick: number): void {
    this.#takeTuning();
    this.#beginEra(heldClock(this.clock.era + 1, this.world.tick, serverTick));
  }

  /** Play begins after a countdown. */
  run(serverTick: number): void {
    const held = heldClock(this.clock.era + 1, this.world.tick, 0);
    this.#beginEra({ ...held, holdUntil: serverTick + COUNTDOWN_TICKS, showing: "countdown" });
  }

  /** The instant replay ends once each seat of `everyone` has been among those `asking`. */
  skipReplay(asking: readonly number[], everyone: readonly number[], serverTick: number): void {
    const { clock } = this;
    if (clock.showing !== "replay" || !isHeld(clock, serverTick + CELEBRATION_TICKS / 2)) return;
    for (const seat of asking) this.#skippers.add(seat);
    if (!everyone.every((seat) => this.#skippers.has(seat))) return;
    const holdUntil = Math.max(serverTick, clock.holdFrom) + SKIP_TICKS;
    this.#setClock({ ...clock, holdUntil, showing: "nothing" });
  }

  /**
   * Has the bots finish at speed if all of `seats` are done and others are not. The steps are the
   * usual ones, and are recorded, so the result is the one that waiting would have brought.
   */
  playOutAfter(seats: readonly number[], serverTick: number): void {
    const { clock } = this;
    const isRunning = clock.holdUntil !== null && serverTick >= clock.holdUntil;
    if (!isRunning || seats.length === 0 || !seats.every((seat) => this.isDone(seat))) return;
    if (this.match.setup.sides.every((_, seat) => this.isDone(seat))) return;
    const lastShown = tickAt(clock, serverTick) + BOW_TICKS;
    const held = heldClock(clock.era, lastShown, serverTick + BOW_TICKS);
    this.#setClock({ ...held, showing: "playOut" });
  }

  /**
   * Acts from the next step on, or in a moment if the last one has only just begun to. `changes`
   * are all the values that differ from the defaults.
   */
  retune(changes: TuningValues): void {
    this.#nextTuning = changes;
    const ticksSince = this.world.tick - this.#retunedAt;
    const isPaused = this.clock.holdUntil === null;
    if (ticksSince === 0 || ticksSince >= RETUNE_TICKS || isPaused) this.#takeTuning();
  }

  #takeTuning(): void {
    if (!this.#nextTuning) return;
    this.world.tuning = tuningFrom(this.game.tuning, this.#nextTuning);
    this.#nextTuning = null;
    this.#retunedAt = this.world.tick;
    this.#wakeTick = 0;
    this.replicator.publishTuning();
  }

  /** Returns whether clients need the new state. */
  #step(): boolean {
    this.playedTuning = this.world.tuning;
    const isNeeded = this.match.step();
    this.outcome = this.match.outcome();
    return isNeeded;
  }

  /** Clients are sent none of these steps, only the state that they end in. */
  #runAhead(): void {
    if (this.#midStep) return;
    this.#midStep = true;
    for (let steps = 0; steps < PLAY_OUT_STEPS && !this.outcome; steps++) this.#step();
    this.#midStep = false;
    this.#wakeTick = 0;
  }

  /**
   * The tick on which the state is next sent unasked: within a second of the last time.
   * `tickZero` is the server tick on which the match would have begun, had it never been held.
   */
  #routineTick(tickZero: number): number {
    const latest = this.replicator.publishedTick + TICKS_PER_SECOND;
    return this.options.sharedTick(tickZero + latest) - tickZero;
  }

  #beginEra(clock: MatchClock): void {
    this.match.bots.forEach((bot, seat) => bot || this.match.release(seat));
    this.#setClock(clock);
    this.replicator.restart();
  }

  #setClock(clock: MatchClock): void {
    this.clock = clock;
    this.#skippers.clear();
    this.options.clockChanged(clock);
  }

  /** Schedules an instant replay if the last step was a goal or the like. */
  #noteHighlight(tickZero: number): boolean {
    const { game, clock, world } = this;
    const before = this.#highlights;
    this.#highlights = game.highlights(world.state);
    if (this.#highlights <= before) return false;
    if (game.instantReplaySeconds > 0 && world.tick >= clock.holdTick) {
      const holdTick = world.tick + CELEBRATION_TICKS;
      const holdFrom = tickZero + holdTick;
      const holdUntil = holdFrom + ticksIn(game.instantReplaySeconds + 1);
      this.#setClock({ era: clock.era, holdTick, holdFrom, holdUntil, showing: "replay" });
    }
    return true;
  }
}
