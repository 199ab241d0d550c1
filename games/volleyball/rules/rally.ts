/** The course of a match: serve, rally, point, and again. */

import { below, clamp, pick, type Random, seatsOf, type Setup, ticksIn } from "fieldhouse/rules";
import { heatOf, moveBall } from "./ball.ts";
import { type Court, courtOf, facing, sideAt } from "./court.ts";
import { moveBodies, PLAYER_HEIGHT } from "./players.ts";
import { createBarrels } from "./props.ts";
import type { Ball, Player, State, VolleyTick } from "./state.ts";
import { reachOf, SHOULDER, startSwing, STICK_AT_REST, SWEET_SPOT, swingStick } from "./stick.ts";

/** A server who waits this long has the swing made for them. */
const SERVE_TICKS = ticksIn(4);
const POINT_TICKS = ticksIn(1.7);
const VICTORY_TICKS = ticksIn(3);
/** The winds that can blow, as shares of the strongest. */
const WINDS = [-1, -0.5, 0, 0.5, 1];
/** The ball waits this far from the net at least, in m, so that a serve can clear it. */
const SERVE_GAP = 1.2;

/** The x of the middle of one of `count` equal lanes, counted from the net. */
export function laneCentre(side: number, lane: number, count: number, court: Court): number {
  return -facing(side) * court.halfWidth * (lane + 0.6) / (count + 0.1);
}

function createPlayer(x: number): Player {
  return {
    x,
    y: PLAYER_HEIGHT / 2,
    vx: 0,
    vy: 0,
    standing: true,
    jumpWish: 0,
    swing: "rest",
    swingTicks: 0,
    misses: 0,
    overhand: true,
    connected: false,
    stick: STICK_AT_REST,
    jumps: 0,
    swings: 0,
    hits: 0,
  };
}

function stillBall(server: number, knocks: number): Ball {
  const untouched = { sweetness: 0, touches: 0, stay: 0, grace: 0, freeze: 0 };
  return { x: 0, y: 0, vx: 0, vy: 0, last: "floor", knocks, toucher: server, ...untouched };
}

/** The ball floats at the sweet spot of the server's stick, wherever they go. */
function holdBall({ ball, players, server }: State, setup: Setup, court: Court): void {
  const way = facing(setup.sides[server]);
  const distance = SWEET_SPOT * reachOf(court);
  const x = way * players[server].x + 0.3 * distance;
  ball.x = way * clamp(x, court.ballRadius - court.halfWidth, -SERVE_GAP);
  ball.y = players[server].y + SHOULDER + 0.95 * distance;
}

export function createState(setup: Setup, court: Court, random: Random): State {
  const server = seatsOf(setup, below(random, 2)).at(-1)!;
  const players = setup.sides.map((side, seat) => {
    const team = seatsOf(setup, side);
    return createPlayer(laneCentre(side, team.indexOf(seat), team.length, court));
  });
  const state: State = {
    phase: "serve",
    phaseTicks: 0,
    scores: [0, 0],
    scorer: 0,
    call: "point",
    server,
    crossings: 0,
    wind: 0,
    ball: stillBall(server, 0),
    players,
    barrels: createBarrels(court),
  };
  holdBall(state, setup, court);
  return state;
}

export function isWon({ scores }: State, pointsToWin: number): boolean {
  return scores[0] !== scores[1] && Math.max(scores[0], scores[1]) >= pointsToWin;
}

function enter(state: State, phase: State["phase"]): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function callOf(state: State, last: Ball["last"], court: Court): State["call"] {
  if (last === "smash") return "smash";
  if (last === "serve") return "ace";
  return heatOf(state, court) >= 1 ? "burn" : "point";
}

function awardPoint(state: State, last: Ball["last"], court: Court, tick: VolleyTick): void {
  state.call = callOf(state, last, court);
  state.scorer = 1 - sideAt(state.ball.x);
  state.scores[state.scorer]++;
  enter(state, "point");
  tick.announce();
  const secret = court.wind > 0 ? tick.openSecret() : null;
  if (secret) state.wind = court.wind * pick(secret.random, WINDS);
}

/** The side that lost the point serves, and its players take turns. */
function prepareServe(state: State, setup: Setup, court: Court): void {
  const team = seatsOf(setup, 1 - state.scorer);
  state.server = team[state.scores[state.scorer] % team.length];
  state.ball = stillBall(state.server, state.ball.knocks);
  state.crossings = 0;
  holdBall(state, setup, court);
  enter(state, "serve");
}

export function step(state: State, tick: VolleyTick): void {
  const court = courtOf(tick.setup, tick.tuning);
  state.phaseTicks++;
  moveBodies(state, court, tick);
  if (state.phase === "serve") holdBall(state, tick.setup, court);
  const { last } = state.ball;
  const landed = state.phase !== "serve" && moveBall(state, court, tick);
  if (landed && state.phase === "rally") awardPoint(state, last, court, tick);
  for (let seat = 0; seat < state.players.length; seat++) swingStick(state, seat, court, tick);

  if (state.phase === "serve") {
    const server = state.players[state.server];
    if (state.ball.touches > 0) enter(state, "rally");
    else if (state.phaseTicks >= SERVE_TICKS && server.swing === "rest") startSwing(server);
  } else if (state.phase === "point") {
    if (!isWon(state, court.pointsToWin)) {
      if (state.phaseTicks >= POINT_TICKS) prepareServe(state, tick.setup, court);
    } else if (state.phaseTicks >= VICTORY_TICKS) enter(state, "over");
  }
}
