/** A loose ball: it flies with drag and lift, bounces, rolls and rebounds from the wall. */

import { clamp, cos, DEGREE, length, sin, TICK } from "fieldhouse/rules";
import { distance, type Point, WALL, WALL_HEIGHT } from "../field.ts";
import { RPM } from "../units.ts";
import type { Hit, Physics } from "./play-state.ts";

export interface Flight extends Point {
  vx: number;
  vy: number;
  vz: number;
  /** Backspin, in rad/s. */
  spin: number;
}

export const BALL_RADIUS = 0.037;
/** Half the air's density, times the ball's cross-section, over its mass: per metre. */
const AIR = 0.0176;
/** Drag and lift coefficients, by the ratio of the surface's speed to the ball's. */
const DRAG = { still: 0.301, perSpin: 0.184 };
const LIFT = { most: 0.392, halfAt: 0.18 };
const GROUND = { bounce: 0.5, grip: 0.3, mostLost: 0.3, rolling: 3.2, settlesBelow: 0.8 };
const WALL_BOUNCE = 0.35;
/** A level hit has none; it grows with the launch angle, in rpm and rpm a degree. */
const BACKSPIN = { perDegree: 100, levelDegrees: 3, least: -1200, most: 3200 };

/** Each stretch of wall: its outward normal, and its distance from home plate along that. */
const PANELS = WALL.map((from, index) => {
  const to = WALL[(index + 1) % WALL.length];
  const nx = (to.y - from.y) / distance(from, to);
  const ny = (from.x - to.x) / distance(from, to);
  return { nx, ny, offset: nx * from.x + ny * from.y };
});
/** No wall is this near home plate, in fair ground or this little outside it. In metres. */
const CLEAR = { radius: 96, foul: 10 };

export function launchOf(hit: Hit): Flight {
  const level = hit.speed * cos(hit.launch);
  const rpm = BACKSPIN.perDegree * (hit.launch / DEGREE - BACKSPIN.levelDegrees);
  return {
    x: 0,
    y: 0,
    z: hit.height,
    vx: level * sin(hit.spray),
    vy: level * cos(hit.spray),
    vz: hit.speed * sin(hit.launch),
    spin: hit.bunt ? 0 : clamp(rpm, BACKSPIN.least, BACKSPIN.most) * RPM,
  };
}

function pushByAir(ball: Flight, physics: Physics): void {
  const { vx, vy, vz } = ball;
  const level = length(vx, vy);
  const speed = length(level, vz);
  const air = AIR * physics.air * TICK;
  const surface = Math.abs(ball.spin) * BALL_RADIUS;
  const drag = air * (DRAG.still * speed + DRAG.perSpin * surface);
  // Lift is square to the path, in the upright plane that holds it.
  const lift = surface === 0 || level === 0
    ? 0
    : Math.sign(ball.spin) * air * speed * LIFT.most * surface / (surface + LIFT.halfAt * speed);
  const slowing = drag + (lift === 0 ? 0 : lift * vz / level);
  ball.vx -= vx * slowing;
  ball.vy -= vy * slowing;
  ball.vz += lift * level - vz * drag - physics.gravity * TICK;
}

/** Returns whether it was a bounce, and not just rolling. */
function meetGround(ball: Flight): boolean {
  const level = length(ball.vx, ball.vy);
  const bounces = -ball.vz > GROUND.settlesBelow;
  const lost = bounces
    ? Math.min(GROUND.grip * (1 + GROUND.bounce) * -ball.vz, GROUND.mostLost * level)
    : GROUND.rolling * TICK;
  const kept = lost >= level ? 0 : 1 - lost / level;
  ball.vx *= kept;
  ball.vy *= kept;
  ball.vz = bounces ? -ball.vz * GROUND.bounce : 0;
  ball.z = BALL_RADIUS;
  ball.spin = 0;
  return bounces;
}

function meetWall(ball: Flight): "wall" | "over" | null {
  const { x, y } = ball;
  if (y > Math.abs(x) - CLEAR.foul && x * x + y * y < CLEAR.radius * CLEAR.radius) return null;
  for (const { nx, ny, offset } of PANELS) {
    const beyond = x * nx + y * ny - offset;
    const outward = ball.vx * nx + ball.vy * ny;
    if (beyond <= 0 || outward <= 0) continue;
    if (ball.z > WALL_HEIGHT) return "over";
    ball.x -= beyond * nx;
    ball.y -= beyond * ny;
    ball.vx = (ball.vx - 2 * outward * nx) * WALL_BOUNCE;
    ball.vy = (ball.vy - 2 * outward * ny) * WALL_BOUNCE;
    ball.spin = 0;
    return "wall";
  }
  return null;
}

/** As the state is rounded after each tick, so that a forecast path is exactly the live one. */
export function roundFlight(ball: Flight): void {
  ball.x = Math.fround(ball.x);
  ball.y = Math.fround(ball.y);
  ball.z = Math.fround(ball.z);
  ball.vx = Math.fround(ball.vx);
  ball.vy = Math.fround(ball.vy);
  ball.vz = Math.fround(ball.vz);
  ball.spin = Math.fround(ball.spin);
}

/** One tick. Returns what the ball met. Once it has gone `over`, pass `walled` as false. */
export function fly(
  ball: Flight,
  physics: Physics,
  walled = true,
): "bounce" | "roll" | "wall" | "over" | null {
  pushByAir(ball, physics);
  ball.x += ball.vx * TICK;
  ball.y += ball.vy * TICK;
  ball.z += ball.vz * TICK;
  const ground = ball.z > BALL_RADIUS ? null : meetGround(ball) ? "bounce" : "roll";
  const wall = walled ? meetWall(ball) : null;
  roundFlight(ball);
  return wall ?? ground;
}

/** How far a ball flies before it first lands, in metres, as if there were no wall. */
export function carryOf(launch: Flight, physics: Physics): number {
  const ball = { ...launch };
  while (fly(ball, physics, false) === null);
  return length(ball.x, ball.y);
}
