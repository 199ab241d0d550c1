/** The trampoline: moving it, and charging it. */

import { approach, clamp, TICK, ticksIn } from "fieldhouse/rules";
import type { Input } from "./input.ts";
import { HALF_WIDTH, REACH } from "./lane.ts";
import { widthAt } from "./pressure.ts";
import { type Act, makeCall, type ShowTick } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** The share of the way to a finger covered each tick, which smooths 30 samples a second. */
const FOLLOW_SHARE = 0.55;
/** Nearer than this, in m, it has arrived. */
const ARRIVED = 0.005;
const SPRING_WIDENING = 1.5;
const WIDENING_SPEED = 4;

export function moveBed({ bed, performer }: Act, input: Input, tick: ShowTick): void {
  const { tuning } = tick;
  const topDrive = tuning.steerSpeed * performer.pace;
  // Keys pick up speed, so that a tap is a nudge, but stop and turn at once.
  if (bed.drive * input.steer <= 0) bed.drive = 0;
  bed.drive = approach(bed.drive, input.steer * topDrive, topDrive * TICK / tuning.steerSeconds);

  const wanted = input.pointing ? input.aim * HALF_WIDTH : bed.target + bed.drive * TICK;
  bed.target = clamp(wanted, -REACH, REACH);
  const gap = Math.abs(bed.target - bed.x);
  const stride = Math.max(gap * FOLLOW_SHARE, Math.abs(bed.drive) * TICK, ARRIVED);
  bed.x = approach(bed.x, bed.target, Math.min(stride, tuning.followSpeed * TICK));

  const width = widthAt(tick.number, tuning) * (tick.number < bed.wideUntil ? SPRING_WIDENING : 1);
  bed.width = approach(bed.width, width, WIDENING_SPEED * TICK);
}

export function windowTicks(tuning: Tuning): number {
  return ticksIn(tuning.windowSeconds);
}

/** An exposed charge cannot be topped up or exposed again, so drumming the finger gains nothing. */
export function chargeBed(act: Act, input: Input, tick: ShowTick): void {
  const { bed, performer } = act;
  if (bed.window > 0) {
    if (--bed.window > 0) return;
    bed.charge = 0;
    if (performer.vy < 0) makeCall(act, "early", tick);
  } else if (input.hold) {
    const rate = Math.max(0, input.pull) * performer.pace / tick.tuning.chargeSeconds;
    bed.charge = Math.min(1, bed.charge + rate * TICK);
  } else if (bed.charge > 0) {
    bed.window = windowTicks(tick.tuning);
    act.counts.releases++;
  }
}
