/** The ball's flight. It is swept exactly against the net, the players and the props. */

import {
  advance,
  clamp,
  length,
  type Mover,
  rebound,
  sweepCircle,
  sweepSegment,
  TICK,
  ticksIn,
  type Touch,
} from "fieldhouse/rules";
import { CEILING, type Court, facing, NET_RADIUS, sideAt } from "./court.ts";
import { PLAYER_HEIGHT, PLAYER_WIDTH } from "./players.ts";
import { BARREL_RADIUS, BUOY_RADIUS, buoyAt } from "./props.ts";
import type { Ball, State, VolleyTick } from "./state.ts";

/** A ball that stays on one side this long, or crosses this often, is too hot to touch. */
const LONGEST_STAY = ticksIn(20);
const LONGEST_RALLY = 99;
/** A rally starts to quicken after this many crossings, up to this many times its first pace. */
const CALM_CROSSINGS = 4;
const TOP_PACE = 2;
/** In m/s. */
const TOP_SPEED = 28;
/** The least sideways speed off the top of anything, in m/s, so that the ball cannot settle. */
const ROLL_OFF = 1.5;
/** A head sends the ball at least this fast toward the net, in m/s. */
const NOD = 2.5;
/** The share of its speed that the ball keeps off each thing. */
const BOUNCE = { net: 0.45, wall: 0.6, floor: 0.55, prop: 0.9, head: 0.5 };
/** A touch whose normal points upward by at least this is on top of the thing touched. */
const ON_TOP = 0.3;
const SERIOUS_KNOCK = 1;
const MOST_BOUNCES_A_TICK = 3;

export function knock(ball: Ball, by: Ball["last"]): void {
  ball.last = by;
  ball.knocks++;
}

/** 0 for a ball that has just crossed the net. At 1 it falls through sticks, heads and props. */
export function heatOf({ ball, crossings }: State, court: Court): number {
  if (ball.stay >= LONGEST_STAY || crossings >= LONGEST_RALLY) return 1;
  return Math.min(1, ball.touches / court.touches);
}

/** How many times faster than usual the ball runs along its arc. */
export function paceOf({ crossings }: State, court: Court): number {
  return clamp(1 + (crossings - CALM_CROSSINGS) * court.quickening, 1, TOP_PACE);
}

/** Half of a tick's change of speed. One before the move and one after give an exact parabola. */
function pull(ball: Mover, wind: number, seconds: number, court: Court): void {
  ball.vx += wind * seconds / 2;
  ball.vy -= court.ballGravity * seconds / 2;
}

function sweepNet(ball: Mover, within: number, court: Court): Touch | null {
  const reach = NET_RADIUS + court.ballRadius;
  if (Math.abs(ball.x) > reach + Math.abs(ball.vx) * within) return null;
  return sweepSegment(
    ball,
    { x1: 0, y1: 0, x2: 0, y2: court.netHeight - NET_RADIUS },
    reach,
    within,
  );
}

function rollOff(ball: Mover, touch: Touch): void {
  if (touch.ny < ON_TOP || Math.abs(ball.vx) >= ROLL_OFF) return;
  ball.vx = touch.nx < 0 ? -ROLL_OFF : ROLL_OFF;
}

function bounceOffNet(ball: Mover, touch: Touch): void {
  rebound(ball, touch, BOUNCE.net);
  rollOff(ball, touch);
}

/** Keeps the ball between the walls and under the ceiling. Returns whether it bounced hard. */
function confine(ball: Mover, court: Court): boolean {
  if (ball.y > CEILING) {
    ball.y = CEILING;
    ball.vy = Math.min(ball.vy, 0);
  }
  const limit = court.halfWidth - court.ballRadius;
  if (Math.abs(ball.x) <= limit) return false;
  const speed = Math.abs(ball.vx);
  ball.x = clamp(ball.x, -limit, limit);
  ball.vx = -Math.sign(ball.x) * speed * BOUNCE.wall;
  return speed > SERIOUS_KNOCK;
}

/** One tick of a ball that meets nothing but the net and the walls: what a player expects of it. */
export function coast(ball: Mover, wind: number, seconds: number, court: Court): void {
  pull(ball, wind, seconds, court);
  const touch = sweepNet(ball, seconds, court);
  advance(ball, touch?.time ?? seconds);
  if (touch) {
    bounceOffNet(ball, touch);
    advance(ball, seconds - touch.time);
  }
  pull(ball, wind, seconds, court);
  confine(ball, court);
}

interface Obstacle {
  touch: Touch;
  kind: "net" | "head" | "prop";
  seat: number;
}

/** Bodies have already moved this tick, so the ball meets them where they now stand. */
function firstObstacle(
  state: State,
  within: number,
  court: Court,
  tick: VolleyTick,
): Obstacle | null {
  const { ball, players } = state;
  let first: Obstacle | null = null;
  const consider = (touch: Touch | null, kind: Obstacle["kind"], seat = 0): void => {
    if (touch && (!first || touch.time < first.touch.time)) first = { touch, kind, seat };
  };
  consider(sweepNet(ball, within, court), "net");
  if (state.phase !== "rally" || heatOf(state, court) >= 1) return first;

  const reach = PLAYER_WIDTH / 2 + court.ballRadius;
  const spine = (PLAYER_HEIGHT - PLAYER_WIDTH) / 2;
  const { sides } = tick.setup;
  for (let seat = 0; seat < players.length; seat++) {
    const { x, y, swing, connected } = players[seat];
    if (Math.abs(ball.x - x) > reach + Math.abs(ball.vx) * within) continue;
    if (ball.grace > 0 && sides[seat] === sides[ball.toucher]) continue;
    // A player in mid-swing leans out of the way, so that their head never robs their stick.
    if ((swing === "windUp" || swing === "sweep") && !connected) continue;
    const body = { x1: x, y1: y - spine, x2: x, y2: y + spine };
    consider(sweepSegment(ball, body, reach, within), "head", seat);
  }
  if (!court.props) return first;
  const sweepProp = ({ x, y }: Mover, radius: number): void =>
    consider(sweepCircle(ball, { x, y, vx: 0, vy: 0 }, radius + court.ballRadius, within), "prop");
  for (const barrel of state.barrels) sweepProp(barrel, BARREL_RADIUS);
  sweepProp(buoyAt(tick.number), BUOY_RADIUS);
  return first;
}

/** A head pops a gentle ball up for another chance. A smash, or that same ball, glances off. */
function bounceOffPlayer(
  state: State,
  { touch, seat }: Obstacle,
  court: Court,
  tick: VolleyTick,
): void {
  const { ball } = state;
  const way = facing(tick.setup.sides[seat]);
  const isSecondHeader = ball.last === "head" && ball.touches > 0;
  rebound(ball, touch, BOUNCE.head);
  if (touch.ny >= ON_TOP && ball.last !== "smash" && !isSecondHeader) {
    ball.vy = court.headBounce + Math.max(0, state.players[seat].vy) / 4;
    ball.vx = way * Math.max(way * ball.vx, NOD * (1 + way * touch.nx));
  }
  ball.toucher = seat;
  ball.touches++;
  ball.grace = ticksIn(0.1);
}

function bounce(state: State, obstacle: Obstacle, court: Court, tick: VolleyTick): void {
  const { ball } = state;
  const { touch, kind } = obstacle;
  if (kind === "head") bounceOffPlayer(state, obstacle, court, tick);
  else if (kind === "net") bounceOffNet(ball, touch);
  else {
    rebound(ball, touch, BOUNCE.prop);
    rollOff(ball, touch);
    if (touch.ny >= ON_TOP) ball.vy = Math.max(ball.vy, court.headBounce);
  }
  knock(ball, kind);
}

function limitSpeed(ball: Mover): void {
  const share = TOP_SPEED / length(ball.vx, ball.vy);
  if (share >= 1) return;
  ball.vx *= share;
  ball.vy *= share;
}

function noteSide(state: State, before: number): void {
  const { ball } = state;
  ball.stay++;
  if (state.phase !== "rally" || sideAt(ball.x) === before) return;
  state.crossings++;
  ball.touches = ball.stay = 0;
}

function bounceOffFloor(ball: Ball, court: Court): void {
  if (ball.vy < -SERIOUS_KNOCK) knock(ball, "floor");
  ball.y = court.ballRadius;
  ball.vx *= BOUNCE.floor;
  ball.vy = Math.abs(ball.vy) * BOUNCE.floor;
}

/** One tick of the ball. Returns whether it touched the floor. */
export function moveBall(state: State, court: Court, tick: VolleyTick): boolean {
  const { ball } = state;
  if (ball.freeze > 0) {
    ball.freeze--;
    return false;
  }
  if (ball.grace > 0) ball.grace--;
  const side = sideAt(ball.x);
  const seconds = TICK * paceOf(state, court);
  // The wind for the next point is drawn as this one ends, and must not blow the dead ball about.
  const wind = state.phase === "rally" ? state.wind : 0;

  limitSpeed(ball);
  pull(ball, wind, seconds, court);
  for (let left = seconds, bounces = 0; bounces < MOST_BOUNCES_A_TICK; bounces++) {
    const obstacle = firstObstacle(state, left, court, tick);
    advance(ball, obstacle?.touch.time ?? left);
    if (!obstacle) break;
    left -= obstacle.touch.time;
    bounce(state, obstacle, court, tick);
  }
  pull(ball, wind, seconds, court);
  if (confine(ball, court)) knock(ball, "wall");
  noteSide(state, side);

  if (ball.y > court.ballRadius) return false;
  bounceOffFloor(ball, court);
  return true;
}
