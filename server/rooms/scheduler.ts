/** One timer steps all of a process's rooms. */

import { TICK_MS } from "../../shared/sim/time.ts";

/** `Scheduler.lateness` has this many buckets, each this wide. The last holds all the rest. */
export const LATENESS_BUCKETS = 1000;
export const LATENESS_BUCKET_MS = 0.25;

export interface Stepped {
  advance(frame: number): void;
}

/** The server's clock: frames of 1/60 s since the process began, with a fraction. */
export function currentFrame(): number {
  return performance.now() / TICK_MS;
}

export class Scheduler {
  /** How many frames have ended how late. The last room of a frame is stepped just before that. */
  readonly lateness: number[] = Array(LATENESS_BUCKETS).fill(0);
  #rooms = new Set<Stepped>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #frame = 0;

  get size(): number {
    return this.#rooms.size;
  }

  add(room: Stepped): void {
    this.#rooms.add(room);
    if (this.#timer !== undefined) return;
    this.#frame = Math.floor(currentFrame());
    this.#sleep();
  }

  remove(room: Stepped): void {
    this.#rooms.delete(room);
  }

  #sleep(): void {
    const wait = Math.ceil((this.#frame + 1) * TICK_MS - performance.now());
    this.#timer = this.#rooms.size > 0
      ? setTimeout(() => this.#wake(), Math.max(wait, 0))
      : undefined;
  }

  #wake(): void {
    const due = this.#frame + 1;
    // Timers are only good to a millisecond, and may fire that much early.
    this.#frame = Math.max(Math.floor(currentFrame()), due);
    for (const room of this.#rooms) room.advance(this.#frame);
    const lateMs = Math.max(performance.now() - due * TICK_MS, 0);
    this.lateness[Math.min(Math.floor(lateMs / LATENESS_BUCKET_MS), LATENESS_BUCKETS - 1)]++;
    this.#sleep();
  }
}
