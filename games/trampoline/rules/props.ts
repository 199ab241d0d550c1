/** What hangs in the air. It comes in waves, at the same times and places in every lane. */

import {
  between,
  type Body,
  clamp,
  disc,
  length,
  pick,
  type Point,
  type Random,
  type Solid,
  ticksIn,
} from "fieldhouse/rules";
import { move } from "./flight.ts";
import { PERFORMER_RADIUS } from "./lane.ts";
import { award } from "./score.ts";
import { type Act, isOver, makeCall, type ShowTick, type State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

export type PropKind = "cannonball" | "star" | "spring";

/** Every wave places all of these. A lane has those that its score has reached. */
export const PROPS: readonly { kind: PropKind; score: number }[] = [
  { kind: "cannonball", score: 700 },
  { kind: "cannonball", score: 3000 },
  { kind: "cannonball", score: 8000 },
  { kind: "star", score: 10 },
  { kind: "star", score: 250 },
  { kind: "star", score: 1000 },
  { kind: "spring", score: 2000 },
];
export const PROP_RADIUS = 0.55;
/** A new wave is on show for this long before it can be touched. */
export const WARNING_TICKS = ticksIn(0.9);
export const SPRING_TICKS = ticksIn(12);

/** Props hang near these places, one to each, in m. */
const PLACES: readonly Point[] = [4.6, 6.2, 7.8, 9.4, 11].flatMap((y) =>
  [-2.7, -0.9, 0.9, 2.7].map((x) => ({ x, y }))
);
const SCATTER = { x: 0.35, y: 0.2 };
/** Any lower, and there would be too little time to get under a performer who had hit one. */
const LOWEST_CANNONBALL = 7;
const CANNONBALL: Solid = { shape: disc(PROP_RADIUS, 16), mass: 40, bounce: 0.3, friction: 0.2 };
/** A knock always tosses the performer up by at least this, in m/s, never down at the floor. */
const KNOCK_LIFT = 4.5;
/** Prizes are taken from a little further than they look, in m. */
export const TOUCHING = PERFORMER_RADIUS + PROP_RADIUS + 0.1;
/** Further than this, in m, a cannonball cannot be hit on this tick. */
const NEAR = 3;

export function hasProp(act: Act, slot: number): boolean {
  return (act.props & 1 << slot) !== 0;
}

export function waveTicks(tuning: Tuning): number {
  return ticksIn(tuning.waveSeconds);
}

export function placeProps(random: Random): Point[] {
  const free = new Set(PLACES);
  return PROPS.map(({ kind }) => {
    const lowest = kind === "cannonball" ? LOWEST_CANNONBALL : 0;
    const place = pick(random, [...free].filter(({ y }) => y >= lowest));
    free.delete(place);
    return {
      x: place.x + between(random, -SCATTER.x, SCATTER.x),
      y: place.y + between(random, -SCATTER.y, SCATTER.y),
    };
  });
}

export function startWave(state: State, tick: ShowTick): void {
  state.waveTick = tick.number;
  for (const act of state.acts) {
    act.props = 0;
    if (isOver(act)) continue;
    PROPS.forEach(({ score }, slot) => act.props |= Number(act.score >= score) << slot);
  }
  const secret = tick.openSecret();
  if (secret) state.props = placeProps(secret.waves);
}

function collect(act: Act, slot: number, kind: "star" | "spring", tick: ShowTick): void {
  act.props &= ~(1 << slot);
  act.counts.pickups++;
  award(act, kind, tick.tuning);
  makeCall(act, kind, tick);
  if (kind === "spring") act.bed.wideUntil = tick.number + SPRING_TICKS;
}

/** A cannonball is hit only once, so it can never trap or juggle the performer. */
function knock(act: Act, slot: number, tick: ShowTick): void {
  const { performer } = act;
  const limit = tick.tuning.knockSpeed * performer.pace;
  performer.vx = clamp(performer.vx, -limit, limit);
  performer.vy = Math.max(performer.vy, KNOCK_LIFT * performer.pace);
  act.props &= ~(1 << slot);
  act.counts.knocks++;
  makeCall(act, "knock", tick);
}

/** Moves the performer by one tick, through whatever hangs in the lane. */
export function moveAmongProps(act: Act, state: State, tick: ShowTick): void {
  const { performer } = act;
  const solid = act.props !== 0 && tick.number - state.waveTick >= WARNING_TICKS;
  const near: (Body & { slot: number })[] = [];
  for (let slot = 0; solid && slot < PROPS.length; slot++) {
    if (!hasProp(act, slot)) continue;
    const { x, y } = state.props[slot];
    const { kind } = PROPS[slot];
    const distance = length(x - performer.x, y - performer.y);
    if (kind !== "cannonball") {
      if (distance < TOUCHING) collect(act, slot, kind, tick);
    } else if (distance < NEAR) {
      near.push({ slot, solid: CANNONBALL, motion: { x, y, vx: 0, vy: 0 } });
    }
  }
  for (const { a, b } of move(performer, near)) if (a === 0) knock(act, near[b - 1].slot, tick);
}
