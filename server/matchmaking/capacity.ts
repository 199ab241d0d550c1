/** Whether this process can take one more room, keep the others on time, and be fair about it. */

import { clamp } from "../../shared/sim/maths.ts";
import { type Address, Allowance } from "../base/allowance.ts";
import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { TickCounts } from "../room/scheduler.ts";

/** The share of ticks that may be missed before players feel it. */
const MISSED_SHARE = 0.05;
/** For how many samples in a row, so that a burst of arrivals does not close the door. */
const LATE_SAMPLES = 3;
/** With fewer rooms than this, it is not the rooms that make ticks late. */
const FEW_ROOMS = 100;

function serverIsFull(): Refusal {
  return new Refusal(503, "The server is full. Try again in a few minutes.", "busy");
}

export class Capacity {
  /** Running or being made. */
  #rooms = 0;
  #shares: Allowance;
  #lateSamples = 0;
  #last: TickCounts = { due: 0, missed: 0 };

  constructor(readonly maxRooms: number) {
    const { least, most } = LIMITS.roomsPerAddress;
    this.#shares = new Allowance(clamp(Math.floor(maxRooms / 2), least, most), "open rooms");
  }

  /** Whether an address that has no room here would be refused one. */
  get isFull(): boolean {
    return this.#rooms >= this.maxRooms || this.#isLateFor([]);
  }

  /** Takes the scheduler's counts so far, every few seconds. */
  sample({ due, missed }: TickCounts): void {
    const isLate = missed - this.#last.missed > MISSED_SHARE * (due - this.#last.due);
    this.#lateSamples = isLate ? this.#lateSamples + 1 : 0;
    this.#last = { due, missed };
  }

  /**
   * Why a room for people at these addresses cannot be made; null if it can. The operator's load
   * test is there to find where ticks run late, so only `maxRooms` stops it.
   */
  refusalOf(addresses: readonly Address[]): Refusal | null {
    const overdrawn = addresses.map((address) => this.#shares.refusalOf(address)).find(Boolean);
    if (overdrawn) return overdrawn;
    const isOperator = addresses.every((address) => address === null);
    const isFull = this.#rooms >= this.maxRooms || (!isOperator && this.#isLateFor(addresses));
    return isFull ? serverIsFull() : null;
  }

  /** Takes a place for a room, or throws a `Refusal`. Returns how to give the place back. */
  take(addresses: readonly Address[]): () => void {
    const refusal = this.refusalOf(addresses);
    if (refusal) throw refusal;
    const giveBack = this.#shares.take(...addresses);
    this.#rooms++;
    return () => {
      giveBack();
      this.#rooms--;
    };
  }

  /** The rooms of the greediest other address are left out, so that it shuts out only itself. */
  #isLateFor(addresses: readonly Address[]): boolean {
    return this.#lateSamples >= LATE_SAMPLES &&
      this.#rooms - this.#shares.mostHeldBesides(addresses) >= FEW_ROOMS;
  }
}
