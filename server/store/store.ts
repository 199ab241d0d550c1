/** The store as the rest of the server sees it. No method here runs a query on this thread. */

import { setTimeout as sleep } from "node:timers/promises";
import { giveWay } from "../base/pacing.ts";
import { within } from "../base/within.ts";
import { DiskGauge } from "./disk.ts";
import { StoreUnavailable, StoreUnusable } from "./faults.ts";
import type { Answer, Call, StoreLocation } from "./messages.ts";
import type { Operations } from "./serve-queries.ts";
import { StoreThread } from "./thread.ts";
import { type Urgency, WriteQueue } from "./write-queue.ts";

const READ_TIMEOUT_MS = 3000;
const CHECK_EVERY_MS = 5000;
const DRAIN_TIMEOUT_MS = 5000;
const DRAIN_POLL_MS = 50;
const CLOSE_TIMEOUT_MS = 2000;
/** With less free than this, a commit may not fit, even if none has been tried yet. */
const FULL_DISK_BYTES = 256 * 1024;
/** SQLite gives the second of these for some writes to a full disk. The last is PostgreSQL's. */
const FULL_DISK_MESSAGE = /disk is full|disk I\/O|no space left/i;

export interface StoreHealth {
  /** False while the database is away or takes no writes. */
  up: boolean;
  /** Why not, in the database's words. They can name a host or a path, so keep them private. */
  problem: string | null;
  diskNearlyFull: boolean;
  /** The disk takes no more writes. Unlike an outage, this does not pass by itself. */
  diskFull: boolean;
  /** Null with PostgreSQL, whose disk cannot be seen from here. */
  freeBytes: number | null;
  queuedWrites: number;
  droppedWrites: number;
}

type ArgumentOf<Operation extends Operations[string]> = Parameters<Operation>[1];
type Answered<Operation extends Operations[string]> = Promise<Awaited<ReturnType<Operation>>>;

/** Writes take effect in the order they were made, whichever method made them. */
export interface StoreOf<Reads extends Operations, Writes extends Operations> {
  /** Sees every earlier `write` and `attempt`. Rejects with `StoreUnavailable` in an outage. */
  read<N extends keyof Reads & string>(name: N, argument: ArgumentOf<Reads[N]>): Answered<Reads[N]>;
  /** Settles once committed, however long an outage lasts. Rejects if it had to be dropped. */
  write<N extends keyof Writes & string>(
    name: N,
    argument: ArgumentOf<Writes[N]>,
  ): Answered<Writes[N]>;
  /** A write for someone who is waiting: in an outage it rejects with `StoreUnavailable`. */
  attempt<N extends keyof Writes & string>(
    name: N,
    argument: ArgumentOf<Writes[N]>,
  ): Answered<Writes[N]>;
  /** A cheap write that shares a commit within a second. False if the queue has no room for it. */
  writeLater<N extends keyof Writes & string>(name: N, argument: ArgumentOf<Writes[N]>): boolean;
  /** Settles once every write so far is committed, or the store is found to be down. */
  flush(): Promise<void>;
  health(): StoreHealth;
  /**
   * Commits what is queued, waiting a few seconds for a store that is down, and then stops. What
   * could not be committed goes to `keep`, in order, and is otherwise lost.
   */
  close(keep?: (unwritten: Call[]) => void): Promise<void>;
}

/**
 * Rejects with `StoreUnusable` for what only the operator can mend, such as a wrong password or
 * data from a newer version. A database that is merely away opens as down, and is waited for.
 * The module at `workerEntry` must call `serveQueries` with these reads and writes.
 */
export async function startStore<Reads extends Operations, Writes extends Operations>(
  { dataDir, databaseUrl }: StoreLocation,
  workerEntry: URL,
): Promise<StoreOf<Reads, Writes>> {
  const thread = new StoreThread({ dataDir, databaseUrl }, workerEntry);
  const queue = new WriteQueue((calls) => thread.ask({ type: "write", calls }));
  const disk = databaseUrl ? null : new DiskGauge(dataDir);

  async function ask(name: string, argument: unknown): Promise<Answer> {
    const answer = await thread.ask({ type: "read", call: { name, argument } });
    if ("fault" in answer && answer.fault.kind !== "query") queue.goDown(answer.fault);
    return answer;
  }

  function enqueue<T>(urgency: Urgency, name: string, argument: unknown): Promise<T> {
    return new Promise((resolve, reject) => {
      queue.add({ call: { name, argument }, urgency, resolve, reject });
    });
  }

  const first = await thread.ask({ type: "read", call: { name: "ping", argument: null } });
  if ("fault" in first) {
    if (first.fault.kind !== "outage") {
      await thread.stop();
      const place = databaseUrl ? "the database at DATABASE_URL" : `the data in ${dataDir}`;
      const cure = databaseUrl
        ? "Check its address and password."
        : "Check that this user can write there, or set DATA_DIR to another folder.";
      const { message } = first.fault;
      // A fault of our own is a sentence, which already says what to do.
      const why = message.endsWith(".") ? message : `${message}. ${cure}`;
      throw new StoreUnusable(`Cannot open ${place}: ${why}`);
    }
    queue.goDown(first.fault);
  }
  await disk?.measure();
  const checks = setInterval(() => disk ? disk.measure() : ask("ping", null), CHECK_EVERY_MS);

  async function close(keep?: (unwritten: Call[]) => void): Promise<void> {
    clearInterval(checks);
    const deadline = performance.now() + DRAIN_TIMEOUT_MS;
    while (queue.length > 0 && performance.now() < deadline) {
      await within(DRAIN_POLL_MS, queue.problem ? sleep(DRAIN_POLL_MS) : queue.caughtUp("all"));
    }
    const unwritten = queue.close();
    try {
      keep?.(unwritten);
    } finally {
      await within(CLOSE_TIMEOUT_MS, thread.ask({ type: "close" }));
      await thread.stop();
    }
  }
  let closing: Promise<void> | undefined;

  return {
    async read<Result>(name: string, argument: unknown): Promise<Result> {
      const asking = queue.caughtUp("urgent").then(() => ask(name, argument));
      const answer = await within(READ_TIMEOUT_MS, asking);
      if (!answer) throw new StoreUnavailable("the store is slow to answer");
      // Reads that waited for one commit are all answered together.
      await giveWay("begun");
      if ("value" in answer) return answer.value as Result;
      const { kind, message } = answer.fault;
      throw kind === "query" ? new Error(`${name}: ${message}`) : new StoreUnavailable(message);
    },
    write: (name, argument) => enqueue("soon", name, argument),
    attempt: (name, argument) => enqueue("now", name, argument),
    writeLater: (name, argument) => queue.add({ call: { name, argument }, urgency: "background" }),
    flush: () => queue.caughtUp("all"),
    health: () => ({
      up: queue.problem === null,
      problem: queue.problem,
      diskNearlyFull: disk?.nearlyFull ?? false,
      diskFull: FULL_DISK_MESSAGE.test(queue.problem ?? "") ||
        (disk?.freeBytes ?? Infinity) < FULL_DISK_BYTES,
      freeBytes: disk?.freeBytes ?? null,
      queuedWrites: queue.length,
      droppedWrites: queue.dropped,
    }),
    close: (keep) => closing ??= close(keep),
  };
}
