/** Where the ball is going, as far as an onlooker can tell. */

import { type Point, TICK, ticksIn } from "fieldhouse/rules";
import { coast, paceOf } from "./ball.ts";
import type { Court } from "./court.ts";
import type { State } from "./state.ts";

const FURTHEST_TICKS = ticksIn(6);

/** The ball's place now and after each tick, until it lands, if no player or prop gets in its way. */
export function forecast(state: State, court: Court): Point[] {
  const { x, y, vx, vy, freeze } = state.ball;
  const ball = { x, y, vx, vy };
  const seconds = TICK * paceOf(state, court);
  const path: Point[] = [{ x, y }];
  while (ball.y > court.ballRadius && path.length < FURTHEST_TICKS) {
    if (path.length > freeze) coast(ball, state.wind, seconds, court);
    path.push({ x: ball.x, y: ball.y });
  }
  return path;
}
