/** What one period at one load showed. */

import type { ServerCost } from "./cost.ts";
import { type GeneratorLoad, judgeEffort } from "./effort.ts";
import { type Spread, spreadOf } from "./histogram.ts";
import type { Tally } from "./tally.ts";

export interface Measurement {
  rooms: number;
  clients: number;
  inputsPerClientSecond: number;
  downBytesPerClientSecond: number;
  /** The server's own figure; without its admin token, an estimate from when its states arrive. */
  tickLateMs: Spread;
  /** From a press to another device's hearing of it. Null where each room has one device. */
  inputDelayMs: Spread | null;
  /** The share of the time that play was running, and not held for a countdown or a replay. */
  runningShare: number;
  /** Null without the admin token. */
  server: ServerCost | null;
  generator: GeneratorLoad;
}

/** `sharedCores` are those of a machine that runs both the server and the generator. */
export function measurementOf(
  { counts, tickLateness, inputDelays, efforts }: Tally,
  server: ServerCost | null,
  sharedCores = Infinity,
): Measurement {
  const tickLateMs = server?.tickLateMs ?? spreadOf(tickLateness);
  if (!tickLateMs) throw new Error("No match was seen to run, so its ticks could not be timed.");
  return {
    rooms: counts.rooms,
    clients: counts.clients,
    inputsPerClientSecond: counts.inputsPerSecond / Math.max(counts.players, 1),
    downBytesPerClientSecond: counts.bytesPerSecond / Math.max(counts.clients, 1),
    tickLateMs,
    inputDelayMs: spreadOf(inputDelays),
    runningShare: counts.runningSeatMs / Math.max(counts.seatMs, 1),
    server,
    generator: judgeEffort(efforts, sharedCores - (server?.coresUsed ?? 0)),
  };
}
