/** Follows a hit ahead of time, to find where it goes and who can get to it first. */

import { DEGREE, length, ticksIn } from "fieldhouse/rules";
import { POSTS, type Spot } from "../field.ts";
import { fly, launchOf, roundFlight } from "./flight.ts";
import type { Hit } from "./play-state.ts";
import type { Situation } from "./situation.ts";
import { sprintDistance } from "./sprint.ts";

/** How far to the side, and how high, a fielder can take a batted ball, in metres. */
export const REACH = { side: 1.08, up: 2.4 } as const;
/** By position: how long a fielder takes to read the ball and set off. */
export const REACTIONS = [0.6, 0.4, 0.15, 0.15, 0.15, 0.15, 0.95, 0.95, 0.95].map(ticksIn);
/** A forecast keeps inside the reach by this, so that rounding can never spoil a catch. */
const TO_SPARE = 0.05;
const FOUL_LINE = 45 * DEGREE;
/** Nobody goes after a foul that is lower than this. */
const CATCHABLE_FOUL = 30 * DEGREE;

export interface Forecast {
  hit: Hit;
  situation: Situation;
  fair: boolean;
  /** How it ends: in a glove before or after it has touched anything, or with nobody. */
  fate: "air" | "ground" | "overWall" | "foul";
  /** Ticks from contact until then, the place, and whose glove it is. */
  tick: number;
  spot: Spot;
  fielder: number;
  /** How much further that fielder could have run in the time, in metres. */
  spare: number;
  /** Ticks in the air, and the distance from home plate when they ended. */
  hang: number;
  depth: number;
  /** Whether it touched the ground, and the wall, on the way. */
  bounced: boolean;
  offWall: boolean;
}

/** Finds the fielder with most to spare in reaching `ball` by `tick`, if any can. */
function claim(forecast: Forecast, ball: Spot, tick: number): boolean {
  let claimed = false;
  for (let fielder = 0; fielder < POSTS.length; fielder++) {
    const running = tick - REACTIONS[fielder];
    if (running <= 0) continue;
    const range = sprintDistance(running, forecast.situation.fielders[fielder].speed) +
      REACH.side - TO_SPARE;
    const dx = ball.x - POSTS[fielder].x;
    const dy = ball.y - POSTS[fielder].y;
    if (dx * dx + dy * dy > range * range) continue;
    const spare = range - length(dx, dy);
    if (claimed && spare <= forecast.spare) continue;
    claimed = true;
    forecast.fielder = fielder;
    forecast.spare = spare;
  }
  return claimed;
}

export function forecastHit(hit: Hit, situation: Situation): Forecast {
  const fair = Math.abs(hit.spray) <= FOUL_LINE;
  const chased = fair || hit.launch >= CATCHABLE_FOUL;
  const forecast: Forecast = {
    hit,
    situation,
    fair,
    fate: "foul",
    tick: 0,
    spot: { x: 0, y: 0 },
    fielder: 0,
    spare: 0,
    hang: 0,
    depth: 0,
    bounced: false,
    offWall: false,
  };
  const ball = launchOf(hit);
  roundFlight(ball);

  // A fair ball stops in the end and every fielder's range keeps growing, so this ends.
  for (let tick = 1;; tick++) {
    const met = fly(ball, situation.physics);
    const aloft = !forecast.bounced && !forecast.offWall;
    if (met === "bounce" || met === "roll") forecast.bounced = true;
    if (met === "wall") forecast.offWall = true;
    const dead = met === "over" || (met !== null && !fair);
    const taken = !dead && chased && ball.z <= REACH.up && claim(forecast, ball, tick);
    if (aloft && (met !== null || taken)) {
      forecast.hang = tick;
      forecast.depth = length(ball.x, ball.y);
    }
    if (!dead && !taken) continue;
    if (taken) forecast.fate = aloft && met === null ? "air" : "ground";
    else if (fair) forecast.fate = "overWall";
    forecast.tick = tick;
    forecast.spot = { x: ball.x, y: ball.y };
    return forecast;
  }
}
