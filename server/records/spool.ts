/** Carries the writes that the store could not take at a shutdown over to the next start. */

import { getLogger } from "@logtape/logtape";
import { renameSync, rmSync } from "node:fs";
import { StoreUnavailable, StoreUnusable } from "../store/faults.ts";
import type { Call } from "../store/messages.ts";
import { readSpool, spoolFile, writeSpool } from "../store/spool-file.ts";
import type { ArgumentOf, Store, WriteName } from "./store.ts";

const log = getLogger(["fieldhouse", "store"]);

/** Nobody misses these, so they alone are not worth a file. */
const CHORES: string[] = [
  "renewLease",
  "giveUpLease",
  "sweepRooms",
  "agreeDailyKey",
] satisfies WriteName[];

/**
 * Another server may have revoked the lease by the next start. What was played to its end counts
 * all the same, since the store keeps only the first result of a match. Saves of rooms stay under
 * the lease, so that they never undo another server's.
 */
function outlivesLease({ name, argument }: Call): boolean {
  switch (name as WriteName) {
    case "recordResult":
    case "saveDocument":
    case "beginReplay":
      return true;
    case "finishReplay":
      return (argument as ArgumentOf<"finishReplay">).outcome !== null;
    default:
      return false;
  }
}

function forNextStart(write: Call): Call {
  if (write.name !== "underLease") return write;
  const { call } = write.argument as ArgumentOf<"underLease">;
  return outlivesLease(call) ? call : write;
}

export class Spool {
  /** The files whose writes are in the store's queue. */
  #queued = new Set<string>();

  constructor(private readonly dataDir: string, private readonly serverName: string) {}

  /** Queues at once what a server of that name left. Its file goes once all of it is committed. */
  async replay(store: Store, serverName: string): Promise<void> {
    const file = spoolFile(this.dataDir, serverName);
    try {
      const calls = readSpool(file);
      this.#queued.add(file);
      await Promise.all(
        calls.map(({ name, argument }) => store.write(name as WriteName, argument as never)),
      );
      if (this.#queued.delete(file)) rmSync(file);
      log.info("The writes that waited in {file} are stored.", { file });
    } catch (error) {
      // The server is stopping again, and `keep` is given all that is left.
      if (error instanceof StoreUnavailable) return;
      this.#setAside(file, error);
    }
  }

  /** Takes all that the store's queue still holds. Throws `StoreUnusable` if it has to be lost. */
  keep(unwritten: Call[]): void {
    if (unwritten.every(({ name }) => CHORES.includes(name))) return;
    const file = spoolFile(this.dataDir, this.serverName);
    const calls = unwritten.map(forNextStart);
    const results = calls.filter(({ name }) => name === "recordResult").length;
    try {
      writeSpool(file, calls);
    } catch (error) {
      throw new StoreUnusable(
        `The store did not take its last writes, and ${file} cannot be written ` +
          `(${
            (error as Error).message
          }). Writes lost: ${calls.length}, of which results: ${results}.`,
      );
    }
    for (const older of this.#queued) if (older !== file) rmSync(older, { force: true });
    this.#queued.clear();
    log.warn(
      "The store did not take its last writes. They wait in {file} for the next start. " +
        "Writes: {writes}, of which results: {results}.",
      { file, writes: calls.length, results },
    );
  }

  /** Out of the way of the next shutdown, which would write over it. */
  #setAside(file: string, error: unknown): void {
    this.#queued.delete(file);
    let aside = `${file}.failed-${Date.now()}`;
    try {
      renameSync(file, aside);
    } catch {
      aside = file;
    }
    log.error(
      "Not all that waited for the store could be written. It is kept in {aside}: {error}",
      {
        aside,
        error,
      },
    );
  }
}
