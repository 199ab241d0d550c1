/**
 * How much each address may add to the store. A quota holds a day's worth, and fills again
 * over a day. Each kind of thing has its own, so that a flood of one costs nobody the others.
 */

import { getLogger } from "@logtape/logtape";
import type { StorageKind } from "../../shared/protocol/admin.ts";
import { MEGABYTE } from "../../shared/replay/format.ts";
import { DAY_MS } from "./results/periods.ts";

const log = getLogger(["fieldhouse", "store"]);

/** For an address and a day, unless `STORAGE_PER_ADDRESS_MB` says otherwise. */
const DAILY_MEGABYTES = 250;
/** Nor does it get more than this part of the free space, so it gets less as the disk fills. */
const SHARE_OF_FREE_SPACE = 0.1;
/** Even on a full disk, results are taken, to wait until there is room for them. */
const LEAST_OF_DISK = 5 * MEGABYTE;
const SHARES: Record<StorageKind, number> = {
  replays: 0.72,
  results: 0.16,
  documents: 0.08,
  players: 0.04,
};
/** What has begun may go on until it has taken this much more, as a part of the quota. */
const OVERDRAFT = 0.25;
const HOUR_MS = DAY_MS / 24;

/** What a row takes, with its indexes, and a seat with its lines on leaderboards. */
export const ROW_BYTES = 400;

/** The quotas of those who are storing something together. They pay in equal parts. */
export interface Account {
  /** Whether any of them has some left, so that a spent address costs its rivals nothing. */
  mayBegin(kind: StorageKind): boolean;
  mayGoOn(kind: StorageKind): boolean;
  /** A negative number gives back what was not kept after all. */
  spend(kind: StorageKind, bytes: number): void;
}

export const UNLIMITED: Account = { mayBegin: () => true, mayGoOn: () => true, spend() {} };

export interface QuotaOptions {
  dailyMegabytes?: number;
  /** Null if it is not known. */
  freeBytes(): number | null;
}

interface Spending {
  bytes: number;
  /** Epoch ms. */
  time: number;
}

export class Quotas {
  /** By kind and address. */
  #spent = new Map<`${StorageKind} ${string}`, Spending & { kind: StorageKind }>();
  #tidiedAt = Date.now();
  #warnedAt = new Map<StorageKind, number>();

  constructor(private readonly options: QuotaOptions) {}

  /** `addresses` is asked each time, since people come and go. With none, there is no limit. */
  accountOf(addresses: () => readonly string[]): Account {
    const isWithin = (kind: StorageKind, part: number) => {
      const payers = addresses();
      return payers.length === 0 ||
        payers.some((address) => this.#spentBy(address, kind) < part * this.#size(kind));
    };
    return {
      mayBegin: (kind) => {
        if (isWithin(kind, 1)) return true;
        this.#warn(kind);
        return false;
      },
      mayGoOn: (kind) => isWithin(kind, 1 + OVERDRAFT),
      spend: (kind, bytes) => {
        const payers = addresses();
        for (const address of payers) this.#spend(address, kind, bytes / payers.length);
      },
    };
  }

  #size(kind: StorageKind): number {
    const { dailyMegabytes = DAILY_MEGABYTES, freeBytes } = this.options;
    const ofDisk = Math.max((freeBytes() ?? Infinity) * SHARE_OF_FREE_SPACE, LEAST_OF_DISK);
    return Math.min(dailyMegabytes * MEGABYTE, ofDisk) * SHARES[kind];
  }

  #stillOwed(kind: StorageKind, { bytes, time }: Spending): number {
    const days = Math.max(0, Date.now() - time) / DAY_MS;
    return Math.max(0, bytes - days * this.#size(kind));
  }

  #spentBy(address: string, kind: StorageKind): number {
    const spending = this.#spent.get(`${kind} ${address}`);
    return spending ? this.#stillOwed(kind, spending) : 0;
  }

  #spend(address: string, kind: StorageKind, more: number): void {
    const time = Date.now();
    const bytes = this.#spentBy(address, kind) + more;
    this.#spent.set(`${kind} ${address}`, { kind, bytes, time });
    if (time - this.#tidiedAt < HOUR_MS) return;
    this.#tidiedAt = time;
    for (const [key, spending] of this.#spent) {
      if (this.#stillOwed(spending.kind, spending) === 0) this.#spent.delete(key);
    }
  }

  #warn(kind: StorageKind): void {
    if (Date.now() - (this.#warnedAt.get(kind) ?? 0) < HOUR_MS) return;
    this.#warnedAt.set(kind, Date.now());
    log.warn(
      "An address has used up its quota for {kind}. If it is a proxy, set TRUST_PROXY. " +
        "If it is a crowd, raise STORAGE_PER_ADDRESS_MB, and see that the disk has room.",
      { kind },
    );
  }
}
