import { clamp, type Stick, TICK } from "fieldhouse/rules";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Paddle } from "../rules/input.ts";
import { stickOf } from "../rules/rules.ts";
import type { Rower } from "../rules/state.ts";
import { FULL_STROKE, sweptArea } from "../rules/stroke.ts";
import { remarkOn } from "./coaching.ts";
import type { RowingFrame } from "./frame.ts";
import { StaminaBar } from "./stamina-bar.tsx";
import { pointsOf, useStickPath } from "./stick-path.ts";

/** Pushes come a sample at a time, so force is shown as their mean over this many ticks. */
const FORCE_TICKS = 6;
/** The force arrow is full length at a full stroke in this many seconds. */
const BRISK_SECONDS = 0.4;

/** The accepted vectors that the state still holds, oldest first. */
function acceptedBy({ trail, accepted }: Rower): Stick[] {
  const count = Math.min(accepted, trail.length);
  return Array.from({ length: count }, (_, i) => trail[(accepted - count + i) % trail.length]);
}

/** In newtons. */
function useForce({ impulse, phase }: Rower, tick: number): number {
  const past = useRef<{ tick: number; impulse: number }[]>([]);
  const readings = phase === "rest" ? [] : past.current.filter((each) => each.tick < tick);
  const from = Math.max(0, readings.findLastIndex((each) => each.tick <= tick - FORCE_TICKS));
  past.current = [...readings.slice(from), { tick, impulse: phase === "rest" ? 0 : impulse }];
  const [first] = past.current;
  return first.tick < tick ? (impulse - first.impulse) / ((tick - first.tick) * TICK) : 0;
}

/** The debug overlay of solo practice: how one stick's motion became a push. */
export function StrokeScope(
  { frame, paddle }: { frame: RowingFrame; paddle: Paddle },
): JSX.Element {
  const { tick, tuning } = frame;
  const [boat] = frame.state.boats;
  const rower = boat.rowers[paddle];
  const stick = stickOf(frame.inputs, 0, paddle);
  const path = useStickPath(stick, rower);
  const vectors = acceptedBy(rower);
  const force = useForce(rower, tick);
  const arrow = clamp(force * BRISK_SECONDS / tuning.strokePower, -1, 1);
  // With no gate to steer for, no stroke is too short.
  const remark = remarkOn(boat, paddle, 0, tick, tuning);

  return (
    <div class="dial scope" data-paddle={paddle} data-own>
      <span class="remark" data-good={remark?.good}>{remark?.text}</span>
      <svg viewBox="-1.15 -1.15 2.3 2.3" aria-hidden="true">
        <rect class="face" x="-1.15" y="-1.15" width="2.3" height="2.3" rx="0.15" />
        <circle class="limit" r="1" />
        <circle class="limit" r={tuning.restRadius} />
        {vectors.slice(1).map((to, i) => (
          <polygon
            key={i}
            class="triangle"
            data-backward={sweptArea(vectors[i], to, paddle) < 0}
            points={`0,0 ${pointsOf([vectors[i], to])}`}
          />
        ))}
        <polyline class="path" points={pointsOf(path)} />
        {vectors.map(({ x, y }, i) => <circle key={i} class="vector" cx={x} cy={-y} r="0.035" />)}
        <circle class="limit" cx={rower.x} cy={-rower.y} r={tuning.resolution} />
        <path class="force" d={`M0,0V${-arrow}`} />
        <circle class="stick" cx={stick.x} cy={-stick.y} r="0.08" />
      </svg>
      <StaminaBar rower={rower} tuning={tuning} />
      <dl>
        <dt>Phase</dt>
        <dd>{rower.phase}</dd>
        <dt>Area</dt>
        <dd>{Math.round(100 * rower.swept / FULL_STROKE)}%</dd>
        <dt>Force</dt>
        <dd>{Math.round(force)} N</dd>
        <dt>Impulse</dt>
        <dd>{Math.round(rower.impulse)} N·s</dd>
        <dt>Stamina</dt>
        <dd>{Math.round(100 * rower.stamina)}%</dd>
      </dl>
    </div>
  );
}
