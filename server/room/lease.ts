/** This server's right to its rooms. One write renews it, however many rooms there are. */

import { getLogger } from "@logtape/logtape";
import { randomUUID } from "node:crypto";
import { StoreUnavailable } from "../store/faults.ts";
import type { ArgumentOf, ResultOf, WriteName } from "../records/store.ts";
import type { Store } from "../records/store.ts";

const log = getLogger(["fieldhouse", "lease"]);

export class Lease {
  id: string = randomUUID();
  /** The store for what rooms write. It refuses every write once the lease has been revoked. */
  readonly store: Store;
  #renewing = false;
  #givenUp = false;

  /** `onLost` must stop every room at once. The lease then goes on under a new id. */
  constructor(private readonly open: Store, private readonly onLost: () => void) {
    this.store = {
      ...open,
      write: (name, argument) => this.#write("write", name, argument),
      attempt: (name, argument) => this.#write("attempt", name, argument),
      writeLater: (name, argument) =>
        open.writeLater("underLease", { leaseId: this.id, call: { name, argument } }),
    };
  }

  /** In an outage one renewal waits in the queue, and is among the first writes after it. */
  async renew(): Promise<void> {
    if (this.#renewing) return;
    const { id } = this;
    this.#renewing = true;
    // The queue logs a write that it drops, and the next renewal finds out the truth.
    const held = await this.open.write("renewLease", id).catch(() => true);
    this.#renewing = false;
    if (!held) this.#lose(id);
  }

  /** Lets other servers take the rooms without waiting for the lease to run out. */
  giveUp(): void {
    this.#givenUp = true;
    this.open.write("giveUpLease", this.id).catch(() => {});
  }

  async #write<N extends WriteName>(
    method: "write" | "attempt",
    name: N,
    argument: ArgumentOf<N>,
  ): Promise<ResultOf<N>> {
    const leaseId = this.id;
    const done = await this.open[method]("underLease", { leaseId, call: { name, argument } });
    if (done) return done.value as ResultOf<N>;
    this.#lose(leaseId);
    throw new StoreUnavailable("another server has taken over this one's rooms");
  }

  #lose(id: string): void {
    // A write that straggles in as the server stops is refused too, but nobody has taken over.
    if (id !== this.id || this.#givenUp) return;
    log.warn("This server was taken for dead. Its rooms go on from what they last saved.");
    this.onLost();
    this.id = randomUUID();
  }
}
