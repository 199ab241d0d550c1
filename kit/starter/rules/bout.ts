/**
 * The server and every screen run this, and must get the same bits. So take trigonometry and chance
 * from `fieldhouse/rules`, never from `Math`.
 */

import { cos, length, PI, sin, TAU, TICK, type Tick, ticksIn } from "fieldhouse/rules";
import type { Input } from "../card.ts";
import type { State, Tuning, Wrestler } from "./state.ts";

/** In m. */
export const BODY_WIDTH = 0.9;
export const WINDED_TICKS = ticksIn(1.2);
const PAUSE_TICKS = ticksIn(2);
/** A collision at less than this, in m/s, is only a nudge. */
const BUMP_SPEED = 1.5;
/** The share of their speed that someone who has fallen keeps on each tick. */
const WATER_DRAG = 0.97;

export function fullRadius(seats: number): number {
  return 3 + seats / 4;
}

/** Everyone stands in a circle. `earlier` has each seat's counters so far. */
export function newBout(earlier: Pick<Wrestler, "wins" | "barges" | "bumps">[]): State {
  const radius = fullRadius(earlier.length);
  const wrestlers = earlier.map(({ wins, barges, bumps }, seat) => {
    const angle = PI + TAU * seat / earlier.length;
    const place = { x: 0.6 * radius * cos(angle), y: 0.6 * radius * sin(angle) };
    return { ...place, vx: 0, vy: 0, winded: 0, fallen: 0, wins, barges, bumps };
  });
  return { wrestlers, radius, pause: 0, winner: 0, over: false };
}

/** How far one wrestler is from another, and which way. */
function between(from: Wrestler, to: Wrestler): { gap: number; x: number; y: number } {
  const gap = length(to.x - from.x, to.y - from.y);
  return gap > 0
    ? { gap, x: (to.x - from.x) / gap, y: (to.y - from.y) / gap }
    : { gap, x: 1, y: 0 };
}

/** The way to the nearest rival who is still on the raft, if any is. */
export function toRival(
  { wrestlers }: State,
  own: Wrestler,
): ReturnType<typeof between> | undefined {
  const ways = wrestlers.filter((other) => other !== own && other.fallen === 0)
    .map((rival) => between(own, rival));
  const nearest = Math.min(...ways.map(({ gap }) => gap));
  return ways.find(({ gap }) => gap === nearest);
}

function run(own: Wrestler, input: Pick<Input, "x" | "y">, { pace, grip }: Tuning): void {
  const speed = pace / Math.max(1, length(input.x, input.y));
  own.vx += (input.x * speed - own.vx) * grip * TICK;
  own.vy += (input.y * speed - own.vy) * grip * TICK;
}

/** A barge flies at the nearest rival. One that misses may well carry on into the water. */
function barge(state: State, own: Wrestler, tuning: Tuning): void {
  const way = toRival(state, own);
  if (!way || own.winded > 0) return;
  own.vx += way.x * tuning.barge;
  own.vy += way.y * tuning.barge;
  own.winded = WINDED_TICKS;
  own.barges++;
}

/** Two who touch are pushed apart, and swap their speeds along the line between them. */
function collide(a: Wrestler, b: Wrestler): void {
  const { gap, x, y } = between(a, b);
  if (gap >= BODY_WIDTH) return;
  const overlap = (BODY_WIDTH - gap) / 2;
  const closing = Math.max(0, (a.vx - b.vx) * x + (a.vy - b.vy) * y);
  for (const [own, sign] of [[a, -1], [b, 1]] as const) {
    own.x += sign * x * overlap;
    own.y += sign * y * overlap;
    own.vx += sign * x * closing;
    own.vy += sign * y * closing;
    if (closing > BUMP_SPEED) own.bumps++;
  }
}

function slide(own: Wrestler): void {
  own.x += own.vx * TICK;
  own.y += own.vy * TICK;
  if (own.winded > 0) own.winded--;
  if (own.fallen === 0) return;
  own.fallen++;
  own.vx *= WATER_DRAG;
  own.vy *= WATER_DRAG;
}

/** Those who are over the edge fall, furthest first, until only the winner is left. */
function judge(state: State, standing: Wrestler[], announce: () => void): void {
  const out = ({ x, y }: Wrestler) => length(x, y);
  const [innermost, ...others] = standing.toSorted((a, b) => out(a) - out(b));
  const falling = others.filter((own) => out(own) > state.radius);
  if (falling.length === 0) return;
  for (const own of falling) own.fallen = 1;
  // This has the server confirm the moment at once.
  announce();
  if (falling.length < others.length) return;
  Object.assign(innermost, { vx: 0, vy: 0, wins: innermost.wins + 1 });
  state.winner = state.wrestlers.indexOf(innermost);
  state.pause = PAUSE_TICKS;
}

function isWon({ wrestlers }: State, { boutsToWin }: Tuning): boolean {
  return wrestlers.some(({ wins }) => wins >= boutsToWin);
}

export function step(state: State, tick: Tick<unknown, Input, Tuning>): void {
  if (state.over) return;
  const { inputs, previous, tuning } = tick;
  for (const [seat, own] of state.wrestlers.entries()) {
    const isPlaying = own.fallen === 0 && state.pause === 0;
    run(own, isPlaying ? inputs[seat] : { x: 0, y: 0 }, tuning);
    if (isPlaying && inputs[seat].barge && !previous[seat].barge) barge(state, own, tuning);
  }
  state.wrestlers.forEach(slide);

  if (state.pause > 0) {
    if (--state.pause > 0) return;
    if (isWon(state, tuning)) state.over = true;
    else Object.assign(state, newBout(state.wrestlers));
    return;
  }
  const standing = state.wrestlers.filter(({ fallen }) => fallen === 0);
  standing.forEach((own, index) =>
    standing.slice(index + 1).forEach((other) => collide(own, other))
  );
  state.radius -= tuning.shrink * TICK;
  judge(state, standing, () => tick.announce());
}
