/** The stick: a rod that swings about the shoulder, over the top or up from below. */

import {
  approach,
  atan2,
  clamp,
  DEGREE,
  length,
  PI,
  type Point,
  smoothstep,
  sweepCircle,
  TICK,
  ticksIn,
  wrapAngle,
} from "fieldhouse/rules";
import { heatOf, knock, paceOf } from "./ball.ts";
import { type Court, facing } from "./court.ts";
import { shotFor } from "./shots.ts";
import type { Player, State, VolleyTick } from "./state.ts";

/** Above the body's centre, and from there to the hand, in m. */
export const SHOULDER = 0.2;
export const ARM = 0.45;
export const STICK_AT_REST = 72 * DEGREE;
/** Where along the reach the ball is met most cleanly. */
export const SWEET_SPOT = 0.7;
export const WIND_UP_TICKS = 2;

const OVERHAND = { from: 195 * DEGREE, to: -30 * DEGREE };
const UNDERHAND = { from: -95 * DEGREE, to: 130 * DEGREE };
/** About how long a sweep takes to reach the ball. */
export const SWEEP_TICKS = 4;
/** How fast the stick is drawn back, and put away, in radians a tick. */
const DRAW_RATE = 85 * DEGREE;
const RETURN_RATE = 14 * DEGREE;
/** After a hit, a player is ready again in this share of the recovery. */
const HIT_RECOVERY = 0.4;
/** The nth miss in a row takes n recoveries, up to this many, so that mashing leaves gaps. */
const MOST_MISSES = 4;
/** A pause this long between swings ends a row of misses. */
const COMPOSURE_TICKS = ticksIn(0.3);
/** In reaches: a ball this near is swung at, and one that will come this near is waited for. */
const SURE_REACH = 0.92;
const HOPEFUL_REACH = 1.25;
const GRACE_TICKS = ticksIn(0.25);
const SMASH_FREEZE_TICKS = 5;

/** How far from the shoulder the ball's centre can be met. */
export function reachOf(court: Court): number {
  return ARM + court.stickLength + court.ballRadius;
}

/** The ball from a player's shoulder, `ticks` from now, with the net toward +x. */
function ballFrom(player: Player, way: number, ticks: number, state: State, court: Court): Point {
  const { ball } = state;
  const seconds = ticks * TICK;
  const flown = seconds * paceOf(state, court);
  return {
    x: way * (ball.x + ball.vx * flown - player.x - player.vx * seconds),
    y: ball.y + ball.vy * flown - player.y - player.vy * seconds - SHOULDER,
  };
}

/** Whether a ball that goes straight from `soon` to `later` is first too far, and then near enough. */
function isComingIntoReach(soon: Point, later: Point, court: Court): boolean {
  const reach = reachOf(court);
  if (length(soon.x, soon.y) < SURE_REACH * reach) return false;
  const ball = { ...soon, vx: later.x - soon.x, vy: later.y - soon.y };
  return sweepCircle(ball, { x: 0, y: 0, vx: 0, vy: 0 }, HOPEFUL_REACH * reach, 1) !== null;
}

/** Draws the stick back on the side that suits the ball, and waits briefly for one on its way. */
function windUp(player: Player, way: number, state: State, court: Court): void {
  const soon = ballFrom(player, way, SWEEP_TICKS, state, court);
  player.overhand = soon.x < 0 || soon.y > 0.45;
  const { from } = player.overhand ? OVERHAND : UNDERHAND;
  player.stick = approach(player.stick, from, DRAW_RATE);
  if (++player.swingTicks < WIND_UP_TICKS) return;

  const patience = WIND_UP_TICKS + ticksIn(court.patience) - player.swingTicks;
  const later = ballFrom(player, way, SWEEP_TICKS + patience, state, court);
  if (patience > 0 && isComingIntoReach(soon, later, court)) return;
  player.stick = from;
  player.swing = "sweep";
  player.swings++;
}

function canBeHit(state: State, side: number, court: Court, tick: VolleyTick): boolean {
  const { ball } = state;
  if (state.phase !== "rally" || ball.freeze > 0 || heatOf(state, court) >= 1) return false;
  if (ball.grace > 0 && tick.setup.sides[ball.toucher] === side) return false;
  // A stick may reach over the net by no more than touches a ball that is above it.
  return facing(side) * ball.x < court.ballRadius / 2;
}

/** Sends the ball off from a seat's stick, which has met it at `angle`. */
function strike(
  state: State,
  seat: number,
  meeting: { angle: number; sweetness: number },
  court: Court,
  tick: VolleyTick,
): void {
  const { ball } = state;
  const player = state.players[seat];
  const way = facing(tick.setup.sides[seat]);
  const { aimX, aimY } = tick.inputs[seat];
  const shot = shotFor({
    ...meeting,
    ball: { x: way * ball.x, y: ball.y },
    overhand: player.overhand,
    airborne: !player.standing,
    aim: { x: way * aimX, y: aimY },
    wind: way * state.wind,
    serving: state.phase === "serve",
    mayKeep: ball.touches + 1 < court.touches,
  }, court);

  ball.vx = way * shot.vx;
  ball.vy = shot.vy;
  ball.sweetness = meeting.sweetness;
  ball.toucher = seat;
  ball.touches++;
  ball.grace = GRACE_TICKS;
  if (shot.kind === "smash") ball.freeze = SMASH_FREEZE_TICKS;
  knock(ball, shot.kind);
  player.connected = true;
  player.hits++;
}

/** Hits the ball if it lies in the wedge that the stick has swept since `before`. */
function meetBall(
  state: State,
  seat: number,
  before: number,
  court: Court,
  tick: VolleyTick,
): void {
  const player = state.players[seat];
  const side = tick.setup.sides[seat];
  const serving = state.phase === "serve" && seat === state.server;
  if (player.connected || !(serving || canBeHit(state, side, court, tick))) return;
  const { x, y } = ballFrom(player, facing(side), 0, state, court);
  const distance = length(x, y);
  if (distance > reachOf(court)) return;

  const middle = (before + player.stick) / 2;
  const offset = wrapAngle(atan2(y, x) - middle);
  const ballWidth = Math.min(PI / 2, court.ballRadius / distance);
  if (Math.abs(offset) > Math.abs(player.stick - middle) + ballWidth) return;

  const miss = Math.abs(distance / reachOf(court) - SWEET_SPOT);
  const angle = middle + offset;
  strike(state, seat, { angle, sweetness: 1 - smoothstep(0.06, 0.26, miss) }, court, tick);
  player.stick = clamp(angle, Math.min(before, player.stick), Math.max(before, player.stick));
}

function sweep(state: State, seat: number, court: Court, tick: VolleyTick): void {
  const player = state.players[seat];
  // The stick hangs on a smashed ball for as long as the ball does.
  if (state.ball.freeze > 0 && state.ball.toucher === seat) return;
  const before = player.stick;
  const { to } = player.overhand ? OVERHAND : UNDERHAND;
  const turn = court.swingSpeed * TICK;
  player.stick = approach(before, to, turn);
  meetBall(state, seat, before, court, tick);
  if (Math.abs(to - before) > turn) return;
  player.swing = "recover";
  // Waving the stick about between rallies is free.
  const missed = state.phase === "rally" ? player.misses : 0;
  player.misses = player.connected ? 0 : Math.min(missed + 1, MOST_MISSES);
  player.swingTicks = ticksIn(court.recovery * (player.connected ? HIT_RECOVERY : player.misses));
}

/** Whether a player is paying for one miss straight after another. */
export function isOffBalance({ swing, misses }: Player): boolean {
  return swing === "recover" && misses > 1;
}

export function startSwing(player: Player): void {
  player.swing = "windUp";
  player.swingTicks = 0;
  player.connected = false;
}

export function swingStick(state: State, seat: number, court: Court, tick: VolleyTick): void {
  const player = state.players[seat];
  const pressed = tick.inputs[seat].swing && !tick.previous[seat].swing;
  if (pressed && player.swing === "rest") startSwing(player);
  switch (player.swing) {
    case "windUp":
      return windUp(player, facing(tick.setup.sides[seat]), state, court);
    case "sweep":
      return sweep(state, seat, court, tick);
    case "recover":
      if (--player.swingTicks > 0) break;
      player.swing = "rest";
      player.swingTicks = COMPOSURE_TICKS;
      break;
    case "rest":
      if (player.misses > 0 && --player.swingTicks <= 0) player.misses = 0;
      break;
  }
  player.stick = approach(player.stick, STICK_AT_REST, RETURN_RATE);
}
