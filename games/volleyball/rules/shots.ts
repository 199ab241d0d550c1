/**
 * What a stick does to the ball. Where they meet chooses the shot, how cleanly sets its pace, and
 * the swipe steers it. The arc is then raised until it clears the net, so that meeting the ball is
 * enough to stay in the rally.
 */

import { approach, clamp, DEGREE, length, lerp, type Point, TICK } from "fieldhouse/rules";
import { type Court, NET_RADIUS } from "./court.ts";

/** A meeting of stick and ball, seen from the hitter's side: the net is toward +x. */
export interface Strike {
  ball: Point;
  /** The stick's direction, in radians up from the net's. */
  angle: number;
  overhand: boolean;
  airborne: boolean;
  /** From 0 at either end of the stick to 1 at its sweet spot. */
  sweetness: number;
  aim: Point;
  wind: number;
  serving: boolean;
  /** Whether the side may touch the ball again after this. */
  mayKeep: boolean;
}

export type ShotKind = "serve" | "lob" | "dig" | "set" | "smash";

export interface Shot {
  kind: ShotKind;
  vx: number;
  vy: number;
}

/** An aim this far up is a set, and this far back a pass, unless it is as far forward. */
const FIRM_AIM = 0.6;
/** In m: how far from the net a set comes down, and how far a pass or a dig can carry. */
const SET_SPOT = 1.5;
const PASS_CARRY = 3.5;
const DIG_CARRY = 6;
/** A ball under this height, in m, can only be dug. */
const DIG_HEIGHT = 1.15;
/** The air left between ball and net, in m. */
const CLEARANCE = 0.2;
/** How far the wind carries a shot past its mark, in m for each m/s². */
const WIND_CARRY = 0.45;
/** The highest that any shot is raised to clear the net, in lob heights. */
const HIGHEST = 1.35;
/** The steps by which an arc's time is multiplied, and its mark moved, in m. */
const RAISE = 1.05;
const MARK_STEP = 0.4;

function kindOf(
  { ball, aim, serving, mayKeep, airborne, overhand }: Strike,
  court: Court,
): ShotKind {
  if (serving) return "serve";
  if (mayKeep && (aim.x < -FIRM_AIM || (aim.y > FIRM_AIM && aim.x < FIRM_AIM))) return "set";
  const aboveNet = ball.y > court.netHeight + 2 * court.ballRadius;
  if (airborne && overhand && aboveNet && aim.y <= FIRM_AIM) return "smash";
  return ball.y < DIG_HEIGHT ? "dig" : "lob";
}

/** The x at which a shot is meant to land. */
function markOf(kind: ShotKind, strike: Strike, court: Court): number {
  const { ball, aim, angle } = strike;
  if (kind === "set") {
    return aim.x < -FIRM_AIM ? Math.max(ball.x - PASS_CARRY, 1 - court.halfWidth) : -SET_SPOT;
  }
  const steer = 0.55 * clamp(aim.x, -0.5, 0.6) + 0.35 * Math.min(aim.y, 0);
  if (kind === "dig") {
    const carried = ball.x + DIG_CARRY + steer * court.halfWidth / 2;
    return carried < SET_SPOT && strike.mayKeep ? -SET_SPOT : Math.max(carried, SET_SPOT);
  }
  // Met in front, a smash is steep and a lob is long. Met behind the head, it is the other way.
  const ahead = clamp((90 * DEGREE - angle) / (60 * DEGREE), -1, 1);
  const depth = kind === "smash" ? 0.58 - 0.22 * ahead : 0.52 + 0.15 * ahead;
  return clamp(depth + steer, 0.16, 0.95) * court.halfWidth + WIND_CARRY * strike.wind;
}

/** The seconds from `y` up to `apex` and down to the floor. */
function hangTime(y: number, apex: number, court: Court): number {
  const top = Math.max(apex, y + 0.3);
  const fall = (height: number) => Math.sqrt(2 * height / court.ballGravity);
  return fall(top - y) + fall(top - court.ballRadius);
}

function flightTime(kind: ShotKind, strike: Strike, mark: number, court: Court): number {
  const { ball, aim, sweetness } = strike;
  if (kind === "smash") {
    return length(mark - ball.x, ball.y) / (court.smashSpeed * lerp(0.6, 1, sweetness));
  }
  // In lob heights. Aiming up is the answer to a tower of players at the net.
  const loft = (kind === "lob" ? lerp(1, 0.72, sweetness) : 1) + 0.25 * Math.max(aim.y, 0);
  return hangTime(ball.y, loft * court.lobHeight, court);
}

function launch(kind: ShotKind, strike: Strike, mark: number, time: number, court: Court): Shot {
  const { ball, wind } = strike;
  return {
    kind,
    vx: (mark - ball.x) / time - wind * time / 2,
    vy: (court.ballRadius - ball.y) / time + court.ballGravity * time / 2,
  };
}

/** Whether a shot is above the net for as long as it is over it. */
function clearsNet({ vx, vy }: Shot, { ball, wind }: Strike, court: Court): boolean {
  const edge = NET_RADIUS + court.ballRadius;
  return [-edge, edge].every((x) => {
    if (x <= ball.x) return true;
    const arrivalSpeed = Math.sqrt(Math.max(0, vx * vx + 2 * wind * (x - ball.x)));
    const time = 2 * (x - ball.x) / (vx + arrivalSpeed);
    const y = ball.y + vy * time - court.ballGravity * time * time / 2;
    return y >= court.netHeight + court.ballRadius / 2 + CLEARANCE;
  });
}

export function shotFor(strike: Strike, court: Court): Shot {
  const kind = kindOf(strike, court);
  const longest = hangTime(strike.ball.y, HIGHEST * court.lobHeight, court);
  // When even the highest arc is not enough, its top is moved toward the net.
  const safest = Math.max(-strike.ball.x, SET_SPOT);
  let mark = markOf(kind, strike, court);
  let time = Math.max(flightTime(kind, strike, mark, court), TICK);
  for (;;) {
    const shot = launch(kind, strike, mark, time, court);
    if (mark < 0 || clearsNet(shot, strike, court)) return shot;
    if (time < longest) time *= RAISE;
    else if (mark !== safest) mark = approach(mark, safest, MARK_STEP);
    else return shot;
  }
}
