/** Does one piece of work at a time, and takes the addresses that wait for it in turn. */

import type { Address } from "./allowance.ts";

export class FairQueue {
  /** The first line is being served. A line goes to the back once it has had its turn. */
  #lines = new Map<Address, (() => Promise<void>)[]>();
  #length = 0;

  /** Waiting or under way. */
  get length(): number {
    return this.#length;
  }

  lengthFor(address: Address): number {
    return this.#lines.get(address)?.length ?? 0;
  }

  run<T>(address: Address, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const line = this.#lines.get(address) ?? [];
      line.push(() => Promise.try(work).then(resolve, reject));
      this.#lines.set(address, line);
      if (++this.#length === 1) void this.#serve();
    });
  }

  async #serve(): Promise<void> {
    while (this.#length > 0) {
      const [[address, line]] = this.#lines;
      await line[0]();
      line.shift();
      this.#length--;
      this.#lines.delete(address);
      if (line.length > 0) this.#lines.set(address, line);
    }
  }
}
