/** Whether this process can take one more room and still keep the others on time. */

import { Refusal } from "../base/refusal.ts";

/** The share of a core beyond which ticks begin to run late. */
const BUSY_SHARE = 0.85;
/** For how many samples in a row, so that a burst of arrivals does not close the door. */
const BUSY_SAMPLES = 3;
/** With fewer rooms than this, it is not the rooms that keep the process busy. */
const FEW_ROOMS = 100;

export function serverIsFull(): Refusal {
  return new Refusal(503, "The server is full. Try again in a few minutes.", "busy");
}

export class Capacity {
  /** Running or being made. */
  #rooms = 0;
  #busySamples = 0;
  #last: { cpuMs: number; nowMs: number } | null = null;

  constructor(readonly maxRooms: number) {}

  get isFull(): boolean {
    return this.#rooms >= this.maxRooms ||
      (this.#rooms >= FEW_ROOMS && this.#busySamples >= BUSY_SAMPLES);
  }

  /** Takes the process's CPU time so far, every few seconds. */
  sample(cpuMs: number, nowMs: number): void {
    const last = this.#last ?? { cpuMs, nowMs };
    const busy = cpuMs - last.cpuMs > BUSY_SHARE * (nowMs - last.nowMs);
    this.#busySamples = busy ? this.#busySamples + 1 : 0;
    this.#last = { cpuMs, nowMs };
  }

  /**
   * Takes a place for a room, or throws a `Refusal`. Returns how to give the place back. A load
   * test is there to find where ticks run late, so only `maxRooms` stops it.
   */
  take(isLoadTest: boolean): () => void {
    if (isLoadTest ? this.#rooms >= this.maxRooms : this.isFull) throw serverIsFull();
    this.#rooms++;
    return () => this.#rooms--;
  }
}
