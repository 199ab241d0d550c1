/** Landing on the trampoline, and leaving it. */

import { clamp, cos, DEGREE, lerp, sin, ticksIn } from "fieldhouse/rules";
import { LANDING_HEIGHT } from "./lane.ts";
import { paceAt } from "./pressure.ts";
import { award, extendStreak } from "./score.ts";
import { type Act, makeCall, type Performer, type ShowTick } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** How long the performer stays in the bed. The bounce is decided as they touch it. */
export const SINK_TICKS = ticksIn(0.1);
/** A foot on the rim is enough: the performer's centre may be this far past the end, in m. */
export const RIM = 0.3;
/** The steering is gentle near the middle: this share of it is linear, and the rest cubic. */
const LINEAR_STEERING = 0.35;
/** A standard bounce from further out than this share of the bed turns a somersault, in rad/s. */
const SOMERSAULT_FROM = 0.15;
const SOMERSAULT_SPIN = 7;
/** A smaller charge than this is a slip of the finger, and is not remarked on. */
const MEANT_CHARGE = 0.2;

/** Sends the performer up from `offset`: −1 is the left end of the bed, and 1 the right. */
export function throwUp(performer: Performer, offset: number, power: number, tuning: Tuning): void {
  const share = offset * lerp(offset * offset, 1, LINEAR_STEERING);
  const lean = share * tuning.steepestAngle * DEGREE;
  const speed = Math.min(lerp(tuning.bounceSpeed, tuning.launchSpeed, power), tuning.topSpeed);
  performer.y = LANDING_HEIGHT;
  performer.vx = speed * performer.pace * sin(lean);
  performer.vy = speed * performer.pace * cos(lean);
  const somersault = power === 0 && Math.abs(offset) > SOMERSAULT_FROM;
  performer.spin = somersault ? -Math.sign(offset) * SOMERSAULT_SPIN * performer.pace : 0;
}

export function isOverBed({ performer, bed }: Act): boolean {
  return Math.abs(performer.x - bed.x) <= bed.width / 2 + RIM;
}

export function land(act: Act, tick: ShowTick): void {
  const { performer, bed, counts } = act;
  const { tuning } = tick;
  const power = bed.window > 0 ? bed.charge : 0;
  if (power > 0) {
    bed.charge = bed.window = 0;
    counts.launches++;
  }
  if (power > MEANT_CHARGE) makeCall(act, power === 1 ? "fullLaunch" : "launch", tick);
  else if (bed.charge > MEANT_CHARGE) makeCall(act, "late", tick);

  performer.phase = "sinking";
  performer.pace = paceAt(tick.number, tuning);
  throwUp(performer, clamp((performer.x - bed.x) / (bed.width / 2), -1, 1), power, tuning);
  act.landTick = tick.number;
  act.power = power;
  counts.landings++;
  act.dance.landingsSince++;
  extendStreak(act, power);
  award(act, "bounce", tuning);
}
