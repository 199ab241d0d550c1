/** Running, jumping, bumping and standing on each other. */

import {
  approach,
  type Body,
  box,
  clamp,
  type Motion,
  type Solid,
  stepBodies,
  TICK,
  ticksIn,
} from "fieldhouse/rules";
import { type Court, facing, NET_RADIUS } from "./court.ts";
import { BARREL_RADIUS, driveProps } from "./props.ts";
import type { Player, State, VolleyTick } from "./state.ts";
import { isOffBalance } from "./stick.ts";

export const PLAYER_WIDTH = 0.95;
export const PLAYER_HEIGHT = 1.4;
const PLAYER: Solid = { shape: box(PLAYER_WIDTH, PLAYER_HEIGHT, 0.2), mass: 40 };

const JUMP_WISH_TICKS = ticksIn(0.12);
/** The share of their running speed that is left to a player who is off balance. */
const STAGGER = 0.5;
/** A contact holds a player up when its normal points upward by at least this. */
const FOOTING = 0.6;
/** The share of its speed that a barrel keeps off a wall. */
const BARREL_REBOUND = 0.5;
/** No shove moves a body faster than this, in m/s, so none can pass through another. */
const TOP_SPEED = 22;

export function jumpSpeed(court: Court): number {
  return Math.sqrt(2 * court.playerGravity * court.jumpHeight);
}

/** A player's speed to the right, one tick on. */
export function runningSpeed(vx: number, move: number, court: Court): number {
  return approach(vx, move * court.runSpeed, court.grip * TICK);
}

function drive(player: Player, seat: number, court: Court, tick: VolleyTick): void {
  const { move, jump } = tick.inputs[seat];
  player.vx = runningSpeed(player.vx, isOffBalance(player) ? move * STAGGER : move, court);
  if (jump && !tick.previous[seat].jump) player.jumpWish = JUMP_WISH_TICKS;
  else if (player.jumpWish > 0) player.jumpWish--;
  if (player.jumpWish > 0 && player.standing) {
    player.vy = jumpSpeed(court);
    player.jumpWish = 0;
    player.jumps++;
  }
  player.vy -= court.playerGravity * TICK;
}

/** Keeps a body above the floor, and between its side's wall and the line of the net. */
function fence(body: Motion, side: number, radius: number, rebound: number, court: Court): void {
  const way = -facing(side);
  const x = way * clamp(way * body.x, NET_RADIUS + radius, court.halfWidth - radius);
  if ((body.x - x) * body.vx > 0) body.vx *= -rebound;
  body.x = x;
  body.vx = clamp(body.vx, -TOP_SPEED, TOP_SPEED);
  body.vy = clamp(body.vy, -TOP_SPEED, TOP_SPEED);
}

function land(body: Motion, height: number): boolean {
  if (body.y > height) return false;
  body.y = height;
  body.vy = Math.max(body.vy, 0);
  return true;
}

/**
 * One tick for the players and the props. The floor and walls are limits rather than bodies, so
 * that the solver runs only when two bodies touch.
 */
export function moveBodies(state: State, court: Court, tick: VolleyTick): void {
  const { players, barrels } = state;
  const bodies: Body[] = players.map((motion, seat) => {
    drive(motion, seat, court, tick);
    return { solid: PLAYER, motion };
  });
  if (court.props) bodies.push(...driveProps(state, court, tick.number));
  const contacts = stepBodies(bodies);

  players.forEach((player, seat) => {
    fence(player, tick.setup.sides[seat], PLAYER_WIDTH / 2, 0, court);
    player.standing = land(player, PLAYER_HEIGHT / 2);
  });
  barrels.forEach((barrel, side) => {
    fence(barrel, side, BARREL_RADIUS, BARREL_REBOUND, court);
    land(barrel, BARREL_RADIUS);
  });
  for (const { a, b, normal } of contacts) {
    if (Math.abs(normal.y) < FOOTING) continue;
    const [upper, lower] = normal.y > 0 ? [a, b] : [b, a];
    const rider = bodies[upper].motion;
    // The solver knows nothing of the floor, and would let a stack sink into it.
    rider.vy = Math.max(rider.vy, bodies[lower].motion.vy);
    if (upper < players.length) players[upper].standing = true;
  }
}
