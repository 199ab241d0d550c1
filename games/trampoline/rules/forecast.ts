/** Where a flight is going if it meets no cannonball: for bots, the landing mark and the camera. */

import { ticksIn } from "fieldhouse/rules";
import { accelerate, move, reboundFromWalls } from "./flight.ts";
import type { Performer } from "./state.ts";
import type { Tuning } from "./tuning.ts";

const HORIZON_TICKS = ticksIn(20);

export interface Forecast {
  x: number;
  ticks: number;
  walls: number;
}

/** Follows a flight until it is falling through `height`. `visit` sees each tick of the way. */
export function forecast(
  from: Performer,
  height: number,
  tuning: Tuning,
  visit?: (performer: Performer) => void,
): Forecast {
  const performer = { ...from };
  let ticks = 0;
  let walls = 0;
  for (; (performer.y > height || performer.vy > 0) && ticks < HORIZON_TICKS; ticks++) {
    accelerate(performer, tuning);
    move(performer);
    if (reboundFromWalls(performer, tuning)) walls++;
    if (performer.y < tuning.danceHeight) performer.phase = "flying";
    visit?.(performer);
  }
  return { x: performer.x, ticks, walls };
}
