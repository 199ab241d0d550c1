/** Our air hockey rooms against the yardstick's, in alternating runs on fresh servers. */

import { airHockey } from "../../shared/games/air-hockey/game.ts";
import type { State } from "../../shared/games/air-hockey/state.ts";
import { Down } from "../../shared/protocol/messages.ts";
import { percentile } from "../../shared/sim/maths.ts";
import { TICK } from "../../shared/sim/time.ts";
import type { Crowd } from "../crowd.ts";
import { runLoad } from "../run.ts";
import { loadYardstick, type YardstickReport } from "../yardstick/load.ts";

/** The warm-up lets the compiler finish with both servers. */
const SIZE = { rooms: 200, warmUpSeconds: 15, seconds: 15 };
const PAIRS = 3;

/** Counts mallet hits in the states that the crowd's simulating clients are sent. */
function countHits(crowd: Crowd, tally: { hits: number; ticks: number }): void {
  for (const { client } of crowd.visitors) {
    let last = client.mirror?.timeline.latestSnapshot;
    client.listeners.add((...[type]) => {
      const world = client.mirror?.timeline.latestSnapshot;
      if (type !== Down.state || !world) return;
      if (last && world.tick > last.tick) {
        tally.hits += (world.state as State).touches - (last.state as State).touches;
        tally.ticks += world.tick - last.tick;
      }
      last = world;
    });
  }
}

async function loadOurs(): Promise<YardstickReport> {
  const tally = { hits: 0, ticks: 0 };
  const plan = {
    ...SIZE,
    target: null,
    games: [airHockey],
    phones: false,
    spectators: 0,
    delay: null,
  };
  const report = await runLoad(plan, { measuring: (crowd) => countHits(crowd, tally) });
  if (report.errors > 0) {
    throw new Error(`The load had errors: ${JSON.stringify(report.errorMessages)}`);
  }
  // The yardstick never holds for a replay, so our cost is charged to the time in play alone.
  const { runningShare, server } = report;
  return {
    inputsPerClientSecond: report.inputsPerClientSecond / runningShare,
    downBytesPerClientSecond: report.downBytesPerClientSecond / runningShare,
    hitsPerRoomMinute: tally.hits / (tally.ticks * TICK / 60),
    server: { ...server!, cpuMicrosPerRoomSecond: server!.cpuMicrosPerRoomSecond / runningShare },
  };
}

export async function benchRooms(): Promise<object[]> {
  const ours: YardstickReport[] = [];
  const stock: YardstickReport[] = [];
  for (let pair = 0; pair < PAIRS; pair++) {
    ours.push(await loadOurs());
    stock.push(await loadYardstick({ ...SIZE, everyTick: false }));
  }
  const cpu = (report: YardstickReport) => report.server.cpuMicrosPerRoomSecond;
  const row = (server: string, reports: YardstickReport[]) => {
    const median = (read: (report: YardstickReport) => number) =>
      percentile(reports.map(read), 0.5);
    return {
      server,
      "CPU µs/room-s": median(cpu),
      "rooms per core, times the yardstick's": reports.map((report, i) =>
        (cpu(stock[i]) / cpu(report)).toFixed(2)
      ).join(" "),
      "KB/room": median((report) => report.server.addedKilobytesPerRoom),
      "down B/s": median((report) => report.downBytesPerClientSecond),
      "inputs/s": median((report) => report.inputsPerClientSecond),
      "hits/min": median((report) => report.hitsPerRoomMinute),
    };
  };
  return [row("Fieldhouse", ours), row("yardstick", stock)];
}
