/** One load test: a crowd against a server, for a while. */

import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../shared/sim/maths.ts";
import { costBetween, fetchFigures, type ServerCost, type Target } from "./cost.ts";
import { Crowd, type CrowdPlan } from "./crowd.ts";
import { type Delay, startDelayProxy } from "./delay-proxy.ts";
import { startOwnServer } from "./own-server.ts";

export interface LoadPlan extends Omit<CrowdPlan, "forgetful"> {
  /** With none, the test starts a server of its own. */
  target: Target | null;
  rooms: number;
  /** Between the last join and the measuring. It must outlast the countdown. */
  warmUpSeconds: number;
  seconds: number;
  delay: Delay | null;
}

export interface LoadReport {
  rooms: number;
  clients: number;
  errors: number;
  /** How often each error came, by its message. */
  errorMessages: Record<string, number>;
  inputsPerClientSecond: number;
  downBytesPerClientSecond: number;
  /** The server's own figure; without its admin token, an estimate from when its states arrive. */
  tickLateMs: { p50: number; p99: number };
  /** The share of the time that play was running, and not held for a countdown or a replay. */
  runningShare: number;
  /** Null without the admin token. */
  server: ServerCost | null;
}

export interface LoadWatcher {
  progress?(done: number, total: number, what: string): void;
  /** Called just before the measuring starts. */
  measuring?(crowd: Crowd): void;
}

async function measure(
  target: Target,
  crowd: Crowd,
  plan: LoadPlan,
  watcher: LoadWatcher,
): Promise<LoadReport> {
  const { totals } = crowd;
  const figures = () => target.adminToken ? fetchFigures(target) : null;
  const empty = await figures();
  await crowd.growTo(plan.rooms, (done) => watcher.progress?.(done, plan.rooms, "rooms"));
  if (crowd.rooms === 0) {
    throw new Error(`No room could be opened: ${[...totals.errors.keys()][0]}`);
  }
  await sleep(1000 * plan.warmUpSeconds);

  const before = await figures();
  totals.restart();
  watcher.measuring?.(crowd);
  for (let second = 1; second <= plan.seconds; second++) {
    await sleep(1000);
    watcher.progress?.(second, plan.seconds, "seconds");
  }
  const rates = totals.rates(crowd.players.length, crowd.visitors.length);
  const after = await figures();
  const server = empty && before && after && costBetween(empty, before, after, crowd.rooms);
  return {
    rooms: crowd.rooms,
    clients: crowd.visitors.length,
    errors: [...totals.errors.values()].reduce((sum, count) => sum + count, 0),
    errorMessages: Object.fromEntries(totals.errors),
    ...rates,
    tickLateMs: server?.tickLateMs ??
      { p50: percentile(totals.lateMs, 0.5), p99: percentile(totals.lateMs, 0.99) },
    runningShare: totals.runningSeatTicks / totals.seatTicks,
    server,
  };
}

/** The time that goodbyes are given to reach the server, so that its rooms end at once. */
const GOODBYE_MS = 300;

export async function runLoad(plan: LoadPlan, watcher: LoadWatcher = {}): Promise<LoadReport> {
  const own = plan.target ? null : await startOwnServer("main.js");
  const target = plan.target ?? own!;
  const { hostname: host, port } = new URL(target.origin);
  const proxy = plan.delay && await startDelayProxy({ host, port: Number(port || 80) }, plan.delay);
  const way = proxy ? { ...target, origin: `http://127.0.0.1:${proxy.port}` } : target;
  const crowd = new Crowd(way, { ...plan, forgetful: !own });
  try {
    return await measure(target, crowd, plan, watcher);
  } finally {
    crowd.leave();
    await sleep(GOODBYE_MS + (plan.delay?.roundTripMs ?? 0));
    proxy?.close();
    await own?.stop();
  }
}
