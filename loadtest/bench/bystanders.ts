/** A server on which ordinary rooms play, so that other work can be timed by what it does to them. */

import { setTimeout as sleep } from "node:timers/promises";
import { airHockey } from "../../games/air-hockey/rules/game.ts";
import { median } from "../../shared/sim/maths.ts";
import { costBetween, fetchFigures, type Target } from "../cost.ts";
import { Crowd } from "../crowd.ts";
import { startOwnServer } from "../own-server.ts";

const ROOMS = 20;
/** Outlasts the countdown. */
const WARM_UP_MS = 4000;
/** Work that is over within a tick or two would otherwise show no lateness at all. */
const AFTERMATH_MS = 100;

/** Returns how long each person waited, in ms; nothing if nobody waits for it. */
export type Work = () => Promise<number[] | void>;

export interface Timing {
  what: string;
  "median ms"?: number;
  "slowest ms"?: number;
  /** Of all threads, the ordinary rooms included. */
  "server CPU ms": number;
  "ticks late, p99 ms": number;
  "ticks late, worst ms": number;
}

export type Measure = (what: string, work: Work) => Promise<void>;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Starts `count` of them at once. */
export function atOnce<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}

/** Times `count` of them, one after another. */
export async function inTurn(
  count: number,
  work: (index: number) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await timed(() => work(times.length)));
  return times;
}

async function timing(server: Target, what: string, work: Work): Promise<Timing> {
  const before = await fetchFigures(server);
  const waits = await work();
  await sleep(AFTERMATH_MS);
  const after = await fetchFigures(server);
  const worst = after.lateness.findLastIndex((count, bucket) => count > before.lateness[bucket]);
  return {
    what,
    ...waits && { "median ms": median(waits), "slowest ms": Math.max(...waits) },
    "server CPU ms": (after.cpuMicros - before.cpuMicros) / 1000,
    "ticks late, p99 ms": costBetween(before, before, after, ROOMS).tickLateMs.p99,
    "ticks late, worst ms": (worst + 1) * after.latenessBucketMs,
  };
}

/** Gives a row for each time that `script` measures. `dataDir` is removed afterwards. */
export async function besideRooms(
  script: (server: Target, measure: Measure) => Promise<void>,
  dataDir?: string,
): Promise<Timing[]> {
  const server = await startOwnServer("main.js", dataDir);
  const plan = { games: [airHockey], phones: false, spectators: 0, forgetful: false };
  const crowd = new Crowd(server, plan);
  const rows: Timing[] = [];
  try {
    await crowd.growTo(ROOMS);
    await sleep(WARM_UP_MS);
    await script(server, async (what, work) => void rows.push(await timing(server, what, work)));
    const [error] = crowd.totals.errors.keys();
    if (error) throw new Error(`An ordinary room was disturbed: ${error}`);
    return rows;
  } finally {
    await crowd.leave();
    await server.stop();
  }
}
