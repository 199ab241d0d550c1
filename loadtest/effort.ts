/** Whether the load generator is keeping up. If it is not, the figures say nothing of the server. */

import process from "node:process";
import { TICK_MS } from "../shared/sim/time.ts";

/** A process that uses more of a core than this is about to fall behind. */
const BUSY_CORES = 0.92;
/** With fewer of its ticks than this, players' input goes out in bursts, and less of it. */
const SLOWEST_PACE = 0.75;

export interface EffortReading {
  coresUsed: number;
  /** The ticks that it played, as a share of those that were due. */
  pace: number;
}

export interface GeneratorLoad {
  processes: number;
  /** Of all its processes together. */
  coresUsed: number;
  isBottleneck: boolean;
}

/** Measures this process, from when it was made or last taken. */
export class Effort {
  #sinceMs = performance.now();
  #cpu = process.cpuUsage();
  #beats = 0;

  /** Call it on each tick of the timer that plays. */
  beat(): void {
    this.#beats++;
  }

  read(): EffortReading {
    const elapsedMs = performance.now() - this.#sinceMs;
    const { user, system } = process.cpuUsage();
    const cpuMicros = user + system - this.#cpu.user - this.#cpu.system;
    return { coresUsed: cpuMicros / 1000 / elapsedMs, pace: this.#beats * TICK_MS / elapsedMs };
  }

  take(): EffortReading {
    const reading = this.read();
    this.#sinceMs = performance.now();
    this.#cpu = process.cpuUsage();
    this.#beats = 0;
    return reading;
  }
}

/** `spareCores` is what the machine has left for the generator, if the server runs there too. */
export function judgeEffort(
  readings: readonly EffortReading[],
  spareCores = Infinity,
): GeneratorLoad {
  const coresUsed = readings.reduce((sum, reading) => sum + reading.coresUsed, 0);
  return {
    processes: readings.length,
    coresUsed,
    isBottleneck: coresUsed > BUSY_CORES * spareCores ||
      readings.some((reading) => reading.coresUsed > BUSY_CORES || reading.pace < SLOWEST_PACE),
  };
}
