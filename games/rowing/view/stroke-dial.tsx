import { clamp, ticksIn } from "fieldhouse/rules";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LEFT, ontoDisc, type Paddle } from "../rules/input.ts";
import { onRim } from "../rules/keyboard-stick.ts";
import { stickOf } from "../rules/rules.ts";
import { FULL_STROKE } from "../rules/stroke.ts";
import { isInRhythm, remarkOn } from "./coaching.ts";
import type { RowingFrame } from "./frame.ts";
import { StaminaBar } from "./stamina-bar.tsx";
import { pointsOf, useStickPath } from "./stick-path.ts";

export interface StrokeDialProps {
  frame: RowingFrame;
  side: number;
  paddle: Paddle;
  name: string;
  /** Whether it is rowed from this screen. A partner's dial is smaller, and gives no advice. */
  own: boolean;
  /** The share of a full stroke that would steer for the next gate. */
  advice: number;
  teaching: boolean;
}

/** The ring closes on the centre over this long before the partner's next catch is due. */
const RING_TICKS = ticksIn(0.9);
const DEMONSTRATION_TICKS = ticksIn(1.8);

/** The rim from the front, for `share` of a half circle. A negative share starts at the back. */
function arc(paddle: Paddle, share: number): string {
  const from = share < 0 ? Math.PI : 0;
  const clockwise = (paddle === LEFT) === (share < 0);
  const [start, end] = [from, from + share * Math.PI].map((at) => pointsOf([onRim(paddle, at)]));
  return `M${start}A1 1 0 0 ${Number(clockwise)} ${end}`;
}

/** A model stroke: out to the front, round, back to the centre, and a rest. */
function Demonstration({ paddle, tick }: { paddle: Paddle; tick: number }): JSX.Element {
  const time = tick % DEMONSTRATION_TICKS / DEMONSTRATION_TICKS;
  const radius = clamp(Math.min(time, 0.7 - time) * 10, 0, 1);
  const { x, y } = onRim(paddle, Math.PI * clamp((time - 0.1) * 2, 0, 1));
  return <circle class="demonstration" cx={x * radius} cy={-y * radius} r="0.26" />;
}

/** One rower's stick, arc and stamina, with the partner's beat as a closing ring. */
export function StrokeDial(
  { frame, side, paddle, name, own, advice, teaching }: StrokeDialProps,
): JSX.Element {
  const { tick, tuning } = frame;
  const boat = frame.state.boats[side];
  const [rower, partner] = [boat.rowers[paddle], boat.rowers[1 - paddle]];
  const stick = ontoDisc(stickOf(frame.inputs, side, paddle));
  const path = useStickPath(stick, rower);
  const untilBeat = (partner.caughtAt + partner.period - tick) / RING_TICKS;
  const ringing = own && isInRhythm(partner, tick) && untilBeat > 0 && untilBeat < 1;
  // At rest, the advice is already for the next stroke.
  const due = useRef(advice);
  if (rower.phase !== "rest") due.current = advice;
  const remark = own ? remarkOn(boat, paddle, due.current, tick, tuning) : null;
  const mark = own && frame.guides && onRim(paddle, Math.PI * (advice < 0 ? 1 + advice : advice));

  return (
    <div class="dial" data-paddle={paddle} data-own={own} data-phase={rower.phase}>
      <span class="remark" data-good={remark?.good}>{remark?.text}</span>
      <svg viewBox="-1.35 -1.35 2.7 2.7" aria-hidden="true">
        <circle class="face" r="1.33" />
        <path class="track" d={arc(paddle, 1)} />
        <path class="way" d={`M${paddle === LEFT ? -1 : 1},0.1m-0.09,-0.16l0.09,0.16l0.09,-0.16`} />
        {mark && <path class="advice" d={arc(paddle, advice)} />}
        <polygon class="swept" points={`0,0 ${pointsOf(path)}`} />
        <path class="pulled" d={arc(paddle, rower.swept / FULL_STROKE)} />
        {mark && <circle class="mark" cx={mark.x} cy={-mark.y} r="0.17" />}
        {ringing && <circle class="ring" r={0.24 + 1.05 * untilBeat} opacity={1.2 - untilBeat} />}
        {teaching && own && <Demonstration paddle={paddle} tick={tick} />}
        <circle class="stick" cx={stick.x} cy={-stick.y} r="0.22" />
      </svg>
      <StaminaBar rower={rower} tuning={tuning} />
      <bdi>{name}</bdi>
    </div>
  );
}
