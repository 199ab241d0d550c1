/** What a room costs on a fresh server of ours, or on a fresh yardstick. */

import { type LoadPlan, runLoad } from "../run.ts";
import type { LoadWatcher } from "../trial.ts";
import { withYardstick } from "../yardstick/load.ts";

export interface RoomCost {
  cpuMicros: number;
  people: number;
  kilobytes: number;
  inputsPerSecond: number;
  downBytesPerSecond: number;
  hitsPerMinute?: number;
}

/** Players on their own screens and no delay, on a server that the test starts. */
export const PLAIN = { target: null, phones: false, spectators: 0, delay: null };
/** The warm-up lets the compiler finish with both servers. */
const TIMES = { warmUpSeconds: 14, seconds: 10 };

export async function ourCost(
  plan: Pick<LoadPlan, "games" | "rooms" | "bots">,
  watcher?: LoadWatcher,
): Promise<RoomCost> {
  const report = await runLoad({ ...PLAIN, ...TIMES, ...plan }, watcher);
  if (report.errors > 0) {
    throw new Error(`The load had errors: ${JSON.stringify(report.errorMessages)}`);
  }
  // The yardstick never holds for a replay, so our cost is charged to the time in play alone.
  const { runningShare, server } = report;
  return {
    cpuMicros: server!.cpuMicrosPerRoomSecond / runningShare,
    people: report.clients / report.rooms,
    kilobytes: server!.addedKilobytesPerRoom,
    inputsPerSecond: report.inputsPerClientSecond / runningShare,
    downBytesPerSecond: report.downBytesPerClientSecond / runningShare,
  };
}

export function yardstickCost(rooms: number, everyTick: boolean): Promise<RoomCost> {
  return withYardstick({ ...TIMES, everyTick }, async (rig) => {
    await rig.growTo(rooms);
    const step = await rig.measure();
    return {
      cpuMicros: step.server.cpuMicrosPerRoomSecond,
      people: 2,
      kilobytes: step.server.addedKilobytesPerRoom,
      inputsPerSecond: step.inputsPerClientSecond,
      downBytesPerSecond: step.downBytesPerClientSecond,
      hitsPerMinute: step.hitsPerRoomMinute,
    };
  });
}
