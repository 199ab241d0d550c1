import { type InputLayout, isEdge } from "./input.ts";
import { ticksIn } from "./time.ts";

/** How far past the current tick a sample may be placed. */
export const MAX_LEAD_TICKS = ticksIn(1);

interface Entry {
  tick: number;
  sample: number;
  edge: boolean;
}

/**
 * One seat's samples that have yet to act. It decides the tick of each, for people and bots alike.
 * A sender runs one too, and so knows where the server will put its samples.
 */
export class InputTrack {
  #queue: Entry[] = [];
  #held: number;

  constructor(private readonly layout: InputLayout, held = 0) {
    this.#held = held;
  }

  /** The sample that the seat will hold once the queue has played out. */
  get latest(): number {
    return this.#queue.at(-1)?.sample ?? this.#held;
  }

  get pending(): readonly Readonly<Entry>[] {
    return this.#queue;
  }

  /**
   * Queues a sample and returns the tick on which it will act: its stamp, unless that is before
   * `now`, too far ahead or out of order. Two edges never share a tick, so the shortest tap counts.
   */
  add(stamp: number, sample: number, now: number): number {
    const last = this.#queue.at(-1);
    const edge = isEdge(this.layout, this.latest, sample);
    let tick = Math.max(stamp, now, last?.tick ?? now);
    if (edge && last?.edge && tick === last.tick) tick++;
    tick = Math.min(tick, now + MAX_LEAD_TICKS);
    if (last && tick <= last.tick) {
      last.sample = sample;
      last.edge ||= edge;
      return last.tick;
    }
    this.#queue.push({ tick, sample, edge });
    return tick;
  }

  /** The sample held on `tick`. Ticks are asked for in order. */
  take(tick: number): number {
    while (this.#queue.length > 0 && this.#queue[0].tick <= tick) {
      this.#held = this.#queue.shift()!.sample;
    }
    return this.#held;
  }
}
