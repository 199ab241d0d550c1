/** One timer steps all of a process's rooms. */

import { clamp } from "../../shared/sim/maths.ts";
import { TICK_MS, TICKS_PER_SECOND } from "../../shared/sim/time.ts";
import { Lateness } from "../base/metrics/figures.ts";
import { TICK_LATENESS } from "../base/metrics/counters.ts";

export interface Stepped {
  advance(serverTick: number): void;
}

/** Since the process began. A tick is missed if it is not over by the time that the next is due. */
export interface TickCounts {
  due: number;
  missed: number;
}

/** How many rooms do their once-a-second work together, and the most ticks between two lots. */
const ROOMS_TOGETHER = 20;
const MAX_STRIDE_TICKS = 10;
/** Reading the clock costs more than passing over an idle room, so this many share a reading. */
const ROOMS_PER_READING = 32;

/** The server's clock: ticks of 1/60 s since the process began, with a fraction. */
export function currentTick(): number {
  return performance.now() / TICK_MS;
}

export class Scheduler {
  /** How long after a tick was due the rooms had been stepped. */
  readonly lateness = new Lateness();
  readonly ticks: TickCounts = { due: 0, missed: 0 };
  #rooms = new Set<Stepped>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #serverTick = 0;

  get size(): number {
    return this.#rooms.size;
  }

  add(room: Stepped): void {
    this.#rooms.add(room);
    if (this.#timer !== undefined) return;
    this.#serverTick = Math.floor(currentTick());
    this.#sleep();
  }

  remove(room: Stepped): void {
    this.#rooms.delete(room);
  }

  /**
   * When to do routine work that is due by tick `latest`. Rooms that do it one after another find
   * the code warm, but too many on one tick would make it late.
   */
  sharedTick(latest: number): number {
    const stride = Math.floor(TICKS_PER_SECOND * ROOMS_TOGETHER / this.#rooms.size);
    return latest - latest % clamp(stride, 1, MAX_STRIDE_TICKS);
  }

  #sleep(): void {
    const wait = Math.floor((this.#serverTick + 1) * TICK_MS - performance.now());
    this.#timer = this.#rooms.size > 0
      ? setTimeout(() => this.#wake(), Math.max(wait, 0))
      : undefined;
  }

  #wake(): void {
    const due = this.#serverTick + 1;
    // Timers are only good to a millisecond, and may fire that much early.
    this.#serverTick = Math.max(Math.floor(currentTick()), due);
    let untimed = 0;
    for (const room of this.#rooms) {
      room.advance(this.#serverTick);
      if (++untimed < ROOMS_PER_READING) continue;
      this.lateness.note(performance.now() - due * TICK_MS, untimed);
      untimed = 0;
    }
    const lateMs = performance.now() - due * TICK_MS;
    this.lateness.note(lateMs, untimed);
    TICK_LATENESS.observe(Math.max(lateMs, 0) / 1000);
    const ticksRun = this.#serverTick - due + 1;
    this.ticks.due += ticksRun;
    this.ticks.missed += clamp(Math.floor(lateMs / TICK_MS), 0, ticksRun);
    this.#sleep();
  }
}
