/** Which lanes a screen shows, where, and what part of each. The picture and the HUD share it. */

import { ticksIn } from "fieldhouse/rules";
import { HALF_WIDTH } from "../rules/lane.ts";
import { isOver, type State } from "../rules/state.ts";

/** What a lane shows, in m. It has this one shape on every screen. */
export const VIEW = { width: 2 * HALF_WIDTH, height: 17, bottom: -1.6 } as const;
/** Between lanes, in m. */
export const GUTTER = 0.4;
/** The performer never gets higher in the picture than this, in m; the camera eases in before it. */
const EYE_LINE = 11.4;
const EASE = 2;
/** Rivals are shown only if they leave a player's own lane this share of its size. */
const LEAST_SHARE = 0.62;
/** A player sees their own fall for this long before the picture turns to the others. */
const LINGER_TICKS = ticksIn(2);

/** The centre and the height are in screen heights, from the screen's middle, with y up. */
export interface Placement {
  side: number;
  x: number;
  y: number;
  height: number;
}

/** How far the camera has risen to follow a performer at height `y`, in m. */
export function scrollFor(y: number): number {
  const into = Math.max(0, y - EYE_LINE + EASE);
  return into < 2 * EASE ? into * into / (4 * EASE) : y - EYE_LINE;
}

function grid(sides: readonly number[], rows: number, aspect: number): Placement[] {
  const columns = Math.ceil(sides.length / rows);
  const across = VIEW.width + GUTTER;
  const down = VIEW.height + GUTTER;
  const metre = Math.min(aspect / (columns * across - GUTTER), 1 / (rows * down - GUTTER));
  return sides.map((side, i) => ({
    side,
    x: (i % columns - (columns - 1) / 2) * across * metre,
    y: ((rows - 1) / 2 - Math.floor(i / columns)) * down * metre,
    height: VIEW.height * metre,
  }));
}

function fit(sides: readonly number[], aspect: number): Placement[] {
  const [oneRow, twoRows] = [grid(sides, 1, aspect), grid(sides, 2, aspect)];
  return twoRows[0].height > oneRow[0].height ? twoRows : oneRow;
}

/** Every lane where there is room; on a narrow screen, those of its own players while they play. */
export function placeLanes(
  aspect: number,
  { acts, overTicks }: State,
  ownSeats: readonly number[],
  tick: number,
): Placement[] {
  const all = fit(acts.map((_, side) => side), aspect);
  const playing = ownSeats.some((seat) =>
    !isOver(acts[seat]) || tick - overTicks - acts[seat].endTick < LINGER_TICKS
  );
  if (!playing) return all;
  const own = fit(ownSeats, aspect);
  return all[0].height >= LEAST_SHARE * own[0].height ? all : own;
}
