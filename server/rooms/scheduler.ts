/** One timer steps all of a process's rooms. */

import { TICK_MS } from "../../shared/sim/time.ts";
import { Lateness } from "../figures.ts";

export interface Stepped {
  advance(frame: number): void;
}

/** The server's clock: frames of 1/60 s since the process began, with a fraction. */
export function currentFrame(): number {
  return performance.now() / TICK_MS;
}

export class Scheduler {
  /** How late each frame ended, which is when its last room had been stepped. */
  readonly lateness = new Lateness();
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
    this.lateness.note(performance.now() - due * TICK_MS);
    this.#sleep();
  }
}
