/** What a bot means to do about the ball's present flight: whose it is, where to be, which shot. */

import {
  type BotLevel,
  type BotSeat,
  chance,
  clamp,
  normal,
  pick,
  type Point,
  seatsOf,
  TICK,
  ticksIn,
} from "fieldhouse/rules";
import { paceOf } from "./ball.ts";
import { type Court, facing, NET_RADIUS, sideAt } from "./court.ts";
import { forecast } from "./forecast.ts";
import { jumpSpeed, PLAYER_HEIGHT, PLAYER_WIDTH } from "./players.ts";
import { laneCentre } from "./rally.ts";
import type { State } from "./state.ts";
import { reachOf, SHOULDER, SWEEP_TICKS, SWEET_SPOT, WIND_UP_TICKS } from "./stick.ts";

interface Skill {
  reactionTicks: number;
  /** Standard deviations: of where it stands, in m, and of when it swings, in ticks. */
  placing: number;
  timing: number;
  /** How often it smashes when it could, sets for itself, and aims away from the other side. */
  smashing: number;
  setting: number;
  aiming: number;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: { reactionTicks: 24, placing: 1.05, timing: 9.5, smashing: 0.1, setting: 0, aiming: 0 },
  normal: {
    reactionTicks: 18,
    placing: 0.66,
    timing: 5.8,
    smashing: 0.5,
    setting: 0.1,
    aiming: 0.4,
  },
  hard: { reactionTicks: 13, placing: 0.42, timing: 3.4, smashing: 0.9, setting: 0.3, aiming: 0.9 },
};

/** Where to stand, and the ticks on which to press; `Infinity` is never. */
export interface Plan {
  x: number;
  jumpAt: number;
  swingAt: number;
  aim: Point;
}

/** Ticks from a press of swing to the stick passing overhead. */
const SWING_DELAY = WIND_UP_TICKS + SWEEP_TICKS;
/** A ball is smashed only within this share of the way from the net to the wall. */
const SMASH_RANGE = 0.62;
/** The room left for the teammate who takes the ball, in m. */
const ELBOW_ROOM = 1.3 * PLAYER_WIDTH;
/** Facing a smash makes a bot's errors this many times bigger, as a quickening ball does too. */
const SMASH_FLURRY = 1.8;
/** A bot gives people a moment before each serve, and longer to find their feet at the start. */
const SERVE_PAUSES = [0.75, 1, 1.25].map(ticksIn);
const FIRST_SERVE_TICK = ticksIn(3);
const STRAIGHT: Point = { x: 0, y: 0 };
const SET: Point = { x: 0, y: 1 };

function waitAt(x: number): Plan {
  return { x, jumpAt: Infinity, swingAt: Infinity, aim: STRAIGHT };
}

/** Teammates keep the order in which they stand, so nobody has to climb over anybody. */
function lineUp({ seat, setup }: BotSeat, { players }: State): number[] {
  const distance = (mate: number) => Math.abs(players[mate].x);
  return seatsOf(setup, setup.sides[seat]).sort((a, b) => distance(a) - distance(b) || a - b);
}

/** Every teammate works this out alike: the nearest, but not the one who has just passed. */
function takerOf(team: number[], x: number, { players, ball }: State): number {
  const cost = (mate: number) =>
    Math.abs(players[mate].x - x) + (mate === ball.toucher && ball.last === "set" ? 2 : 0);
  return team.reduce((best, mate) => cost(mate) < cost(best) ? mate : best);
}

/** Deep if the other side stands near the net, and short if it stands back. */
function aimAway({ seat, setup }: BotSeat, { players }: State, court: Court): Point {
  const side = setup.sides[seat];
  const depths = seatsOf(setup, 1 - side).map((rival) => Math.abs(players[rival].x));
  const deep = court.halfWidth - Math.max(...depths) > Math.min(...depths);
  return deep ? { x: facing(side), y: 0 } : { x: -facing(side) / 2, y: 0 };
}

function chooseAim(bot: BotSeat, state: State, court: Court): Point {
  if (chance(bot.random, SKILLS[bot.level].aiming)) return aimAway(bot, state, court);
  return { x: pick(bot.random, [-0.25, 0, 0, 0.5]) * facing(bot.setup.sides[bot.seat]), y: 0 };
}

export function planServe(bot: BotSeat, state: State, now: number, court: Court): Plan {
  const team = lineUp(bot, state);
  const lane = laneCentre(bot.setup.sides[bot.seat], team.indexOf(bot.seat), team.length, court);
  if (state.server !== bot.seat) return waitAt(lane);
  const swingAt = Math.max(FIRST_SERVE_TICK, now + pick(bot.random, SERVE_PAUSES));
  return { ...waitAt(lane), swingAt, aim: chooseAim(bot, state, court) };
}

/** The last tick of the path on which the ball is at least this high; −1 if it never is. */
function lastAbove(path: Point[], height: number): number {
  return path.findLastIndex(({ y }) => y >= height);
}

/** Meets the ball from the ground: at the sweet spot if there is time to get there, or else lower. */
function groundTick(path: Point[], from: number, earliest: number, court: Court): number {
  const sweet = PLAYER_HEIGHT / 2 + SHOULDER + 0.9 * SWEET_SPOT * reachOf(court);
  const last = Math.max(0, path.length - 3);
  let tick = Math.max(lastAbove(path, sweet), earliest + SWING_DELAY);
  const inReach = (ticks: number) =>
    Math.abs(path[ticks].x - from) <
      0.5 * reachOf(court) + 0.8 * court.runSpeed * TICK * (ticks - earliest);
  while (tick < last && !inReach(tick)) tick++;
  return Math.min(tick, last);
}

function planSmash(bot: BotSeat, path: Point[], from: number, court: Court): Plan | null {
  const way = facing(bot.setup.sides[bot.seat]);
  const sweet = SWEET_SPOT * reachOf(court);
  const tick = lastAbove(path, PLAYER_HEIGHT / 2 + SHOULDER + court.jumpHeight + 0.7 * sweet);
  const jumpAt = tick - Math.round(0.9 * jumpSpeed(court) / court.playerGravity / TICK);
  if (jumpAt < SKILLS[bot.level].reactionTicks) return null;
  const depth = -way * path[tick].x;
  if (depth < NET_RADIUS || depth > SMASH_RANGE * court.halfWidth) return null;
  const x = path[tick].x - way * 0.7 * sweet;
  const running = (tick - SKILLS[bot.level].reactionTicks) * TICK - court.runSpeed / court.grip;
  if (Math.abs(x - from) > running * court.runSpeed) return null;
  return { x, jumpAt, swingAt: tick - SWING_DELAY, aim: STRAIGHT };
}

/** With ticks counted from now. */
function planHit(bot: BotSeat, team: number[], path: Point[], state: State, court: Court): Plan {
  const { seat, setup, random } = bot;
  const skill = SKILLS[bot.level];
  const { ball, players } = state;
  const way = facing(setup.sides[seat]);
  const kept = setup.sides[ball.toucher] === setup.sides[seat];
  const wasSet = kept && ball.last === "set";

  const eager = chance(random, wasSet ? Math.sqrt(skill.smashing) : skill.smashing);
  const smash = eager && ball.last !== "serve" && planSmash(bot, path, players[seat].x, court);
  if (smash) return { ...smash, aim: chooseAim(bot, state, court) };

  const tick = groundTick(path, players[seat].x, skill.reactionTicks, court);
  // Those behind set for the one at the net. Alone, a bot sometimes sets for itself.
  const passes = !kept && (team.length > 1 ? team[0] !== seat : chance(random, skill.setting));
  return {
    x: path[tick].x - way * 0.3 * SWEET_SPOT * reachOf(court),
    jumpAt: Infinity,
    swingAt: tick - SWING_DELAY,
    aim: passes ? SET : chooseAim(bot, state, court),
  };
}

export function planRally(bot: BotSeat, state: State, now: number, court: Court): Plan {
  const side = bot.setup.sides[bot.seat];
  const team = lineUp(bot, state);
  const place = team.indexOf(bot.seat);
  const lane = laneCentre(side, place, team.length, court);
  const path = forecast(state, court);
  if (sideAt(path.at(-1)!.x) !== side) return waitAt(lane);

  const spot = path[Math.max(0, lastAbove(path, PLAYER_HEIGHT))].x;
  const taker = takerOf(team, spot, state);
  if (taker !== bot.seat) {
    const room = ELBOW_ROOM * (place - team.indexOf(taker));
    const clear = Math.abs(spot) + room + Math.max(0, Math.sign(room));
    const depth = room < 0 ? Math.min(Math.abs(lane), clear) : Math.max(Math.abs(lane), clear);
    return waitAt(-facing(side) * depth);
  }

  const flurry = paceOf(state, court) * (state.ball.last === "smash" ? SMASH_FLURRY : 1);
  const placing = flurry * SKILLS[bot.level].placing;
  const timing = flurry * SKILLS[bot.level].timing;
  const plan = planHit(bot, team, path, state, court);
  return {
    x: clamp(plan.x + normal(bot.random, placing), -court.halfWidth, court.halfWidth),
    jumpAt: now + plan.jumpAt + Math.round(normal(bot.random, timing / 2)),
    swingAt: now + plan.swingAt + Math.round(normal(bot.random, timing)),
    aim: plan.aim,
  };
}
