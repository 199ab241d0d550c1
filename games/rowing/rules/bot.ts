/** A bot rower. It moves a stick as a person does, keeps its partner's time, and steers. */

import {
  type Bot,
  type BotLevel,
  type BotSeat,
  clamp,
  lerp,
  normal,
  PI,
  type Sight,
  type Stick,
  ticksIn,
} from "fieldhouse/rules";
import { type Course, courseOf } from "./courses.ts";
import { forwardTurn, type Input, LEFT, type Paddle, RIGHT } from "./input.ts";
import { onRim } from "./keyboard-stick.ts";
import { Rhythm } from "./rhythm.ts";
import { paddleOf } from "./rules.ts";
import type { Boat, Rower, State } from "./state.ts";
import { lineOf, strokeFor, turnNeeded } from "./steering.ts";
import { FULL_STROKE, strength } from "./stroke.ts";
import type { Tuning } from "./tuning.ts";

interface Skill {
  strokesPerMinute: number;
  /** The share of the half circle that it sweeps, unless its partner pulls harder. */
  vigour: number;
  /** In seconds. */
  reaction: number;
  timingError: number;
  /** In full strokes. */
  strokeError: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: {
    strokesPerMinute: 28,
    vigour: 0.83,
    reaction: 0.25,
    timingError: 0.09,
    strokeError: 0.08,
  },
  normal: {
    strokesPerMinute: 34,
    vigour: 0.94,
    reaction: 0.2,
    timingError: 0.05,
    strokeError: 0.05,
  },
  hard: { strokesPerMinute: 37, vigour: 1, reaction: 0.15, timingError: 0.02, strokeError: 0.02 },
};

/** The stick moves this often, which is all that clients are sent anyway. */
const MOVE_TICKS = 3;
const MOVES_PER_HALF_CIRCLE = 10;
/** It waits this long for its partner to take the first stroke. */
const FIRST_BEAT_TICKS = ticksIn(0.7);
/** A partner who has left out this many beats has stopped, and is only nudged now and then. */
const PATIENCE_BEATS = 3;
/** The shortest stroke that still marks the beat. */
const LIGHTEST_STROKE = 0.12;
/** How fast it learns how hard its partner pulls, and how much of that it matches. */
const LEARNING = 0.4;
const MATCHING = 0.85;
/** It adds a stroke between beats for a turn this sharp, if its partner overpulls this much. */
const EXTRA_STROKE_TURN = 0.55;
const EXTRA_STROKE_SURPLUS = 0.2;
/** Below this stamina an extra stroke would cost the next ones more than it gave. */
const EXTRA_STROKE_STAMINA = 0.55;
const CENTRED: Stick = { x: 0, y: 0 };

class BotRower implements Bot<State, Input, Tuning> {
  readonly reactionTicks: number;
  #skill: Skill;
  #side: number;
  #paddle: Paddle;
  #course: Course | null;
  #line: number;
  #rhythm: Rhythm | null = null;
  #sweep: { start: number; share: number } | null = null;
  #timingError = 0;
  #partnerStrokes = 0;
  #beatsAlone = 0;
  /** The stroke that the partner should be pulling, and how much more they tend to pull. */
  #partnerDue: number | null = null;
  #partnerSurplus = 0;

  constructor(private readonly place: BotSeat) {
    const { level, seat, setup } = place;
    this.#skill = SKILLS[level];
    this.reactionTicks = ticksIn(this.#skill.reaction);
    this.#side = setup.sides[seat];
    this.#paddle = paddleOf(seat);
    this.#course = courseOf(setup);
    this.#line = lineOf(this.#side, setup);
  }

  decide({ tick, state, tuning }: Sight<State, Tuning>): Partial<Input> | null {
    const boat = state.boats[this.#side];
    const partner = boat.rowers[1 - this.#paddle];
    const rhythm = this.#rhythm ??= this.#join(tick, partner);
    if (this.#course && partner.strokes !== this.#partnerStrokes) {
      this.#partnerStrokes = partner.strokes;
      this.#beatsAlone = 0;
      rhythm.hear(partner.caughtAt);
    }
    if (!this.#sweep && boat.finishMs === 0) this.#plan(tick, boat, rhythm, tuning);
    return this.#move(tick);
  }

  #join(tick: number, partner: Rower): Rhythm {
    this.#partnerStrokes = partner.strokes;
    return new Rhythm(ticksIn(60 / this.#skill.strokesPerMinute), tick + FIRST_BEAT_TICKS);
  }

  #plan(tick: number, boat: Boat, rhythm: Rhythm, tuning: Tuning): void {
    const catchAt = tick + this.reactionTicks + MOVE_TICKS;
    let share = 0;
    if (catchAt >= rhythm.nextBeat + this.#timingError) {
      this.#studyPartner(boat, tuning);
      share = this.#strokeOnBeat(boat, tuning);
      rhythm.beat(Math.max(rhythm.nextBeat, catchAt - rhythm.period / 4));
      this.#timingError = ticksIn(normal(this.place.random, this.#skill.timingError));
    } else if (catchAt === Math.round(rhythm.lastBeat + 0.58 * rhythm.period)) {
      share = this.#extraStroke(boat, tuning);
    }
    if (share !== 0) this.#sweep = { start: tick, share };
  }

  #turn(boat: Boat, tuning: Tuning): number {
    return this.#course ? turnNeeded(boat, this.#course, this.#line, tuning) : 0;
  }

  #studyPartner({ rowers }: Boat, tuning: Tuning): void {
    const partner = rowers[1 - this.#paddle];
    if (this.#partnerDue === null || this.#beatsAlone > 0 || partner.phase !== "rest") return;
    const ownStrength = Math.max(strength(rowers[this.#paddle], tuning), LIGHTEST_STROKE);
    const pulled = partner.swept / FULL_STROKE * strength(partner, tuning) / ownStrength;
    this.#partnerSurplus = lerp(this.#partnerSurplus, pulled - this.#partnerDue, LEARNING);
  }

  #strokeOnBeat(boat: Boat, tuning: Tuning): number {
    const { vigour, strokeError } = this.#skill;
    if (!this.#course) return vigour;
    const turn = this.#turn(boat, tuning) / vigour;
    this.#partnerDue = vigour * strokeFor(turn, this.#paddle === LEFT ? RIGHT : LEFT);
    const waiting = ++this.#beatsAlone > PATIENCE_BEATS && this.#partnerDue > 0;
    if (waiting) return this.#beatsAlone % PATIENCE_BEATS === 0 ? LIGHTEST_STROKE : 0;
    const share = vigour * strokeFor(turn, this.#paddle) + MATCHING * this.#partnerSurplus +
      normal(this.place.random, strokeError);
    return share < -LIGHTEST_STROKE ? Math.max(share, -1) : clamp(share, LIGHTEST_STROKE, 1);
  }

  /** A bot can turn toward its partner's side only if they ease off, or if it pulls twice. */
  #extraStroke(boat: Boat, tuning: Tuning): number {
    if (this.#partnerSurplus < EXTRA_STROKE_SURPLUS || this.#beatsAlone > 0) return 0;
    if (boat.rowers[this.#paddle].stamina < EXTRA_STROKE_STAMINA) return 0;
    const turn = -forwardTurn(this.#paddle) * this.#turn(boat, tuning);
    return turn > EXTRA_STROKE_TURN ? Math.min(turn, 1) : 0;
  }

  #move(tick: number): Partial<Input> | null {
    if (!this.#sweep || (tick - this.#sweep.start) % MOVE_TICKS !== 0) return null;
    const { start, share } = this.#sweep;
    const done = (tick - start) / MOVE_TICKS / MOVES_PER_HALF_CIRCLE;
    if (done >= Math.abs(share) + 1 / MOVES_PER_HALF_CIRCLE) {
      this.#sweep = null;
      return CENTRED;
    }
    const arc = PI * Math.min(done, Math.abs(share));
    const { x, y } = onRim(this.#paddle, share > 0 ? arc : PI - arc);
    return this.#course ? { x, y } : { x, y, x2: -x, y2: y };
  }
}

export function createBot(place: BotSeat): Bot<State, Input, Tuning> {
  return new BotRower(place);
}
