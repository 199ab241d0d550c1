/** Runs every query on a thread of its own, so that none can delay a tick. */

import { parentPort, workerData } from "node:worker_threads";
import { describeFault } from "./faults.ts";
import type { Answer, Call, Envelope, Request, StoreLocation } from "./messages.ts";
import type { Db } from "./tables.ts";

/** By name. Each is given the database, its caller's argument, and the thread's `context`. */
export type Operations<Context = never> = Record<
  string,
  (db: Db, argument: never, context: Context) => Promise<unknown>
>;

type Run = (db: Db, call: Call) => Promise<unknown>;

/** The store's own checks of its health. */
const PROBES = {
  ping: (db: Db) => db.selectFrom("schema").select("version").executeTakeFirstOrThrow(),
  /** Proves that the store takes writes again. */
  async touch(db: Db, now: number): Promise<void> {
    await db.updateTable("schema").set({ checkedAt: now }).execute();
  },
};

let connection: Promise<Db> | null = null;

async function open({ dataDir, databaseUrl }: StoreLocation): Promise<Db> {
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres(databaseUrl);
  return (await import("./sqlite.ts")).openSqlite(dataDir);
}

/** A database that was away at the start is opened by the first request to find it back. */
function connect(): Promise<Db> {
  return connection ??= open(workerData).catch((error) => {
    connection = null;
    throw error;
  });
}

async function writeTogether(write: Run, db: Db, calls: Call[]): Promise<Answer[]> {
  try {
    return await db.transaction().execute(async (transaction) => {
      const answers: Answer[] = [];
      for (const call of calls) answers.push({ value: await write(transaction, call) });
      return answers;
    });
  } catch (error) {
    const fault = describeFault(error);
    if (fault.kind !== "query") throw error;
    if (calls.length === 1) return [{ fault }];
    // One bad write must not take the others with it: halve the batch until it stands alone.
    const half = Math.floor(calls.length / 2);
    return [
      ...await writeTogether(write, db, calls.slice(0, half)),
      ...await writeTogether(write, db, calls.slice(half)),
    ];
  }
}

/** Call it once, from the entry of the store's thread. */
export function serveQueries<Context>(
  reads: Operations<Context>,
  writes: Operations<Context>,
  context: Context,
): void {
  function runnerOf(operations: Operations<Context>): Run {
    return (db, { name, argument }) => operations[name](db, argument as never, context);
  }
  const read = runnerOf({ ...reads, ping: PROBES.ping });
  const write = runnerOf({ ...writes, touch: PROBES.touch });

  async function serve(request: Request): Promise<unknown> {
    switch (request.type) {
      case "read":
        return read(await connect(), request.call);
      case "write":
        return writeTogether(write, await connect(), request.calls);
      case "close":
        return (await connection)?.destroy();
    }
  }

  parentPort!.on("message", async ({ id, content }: Envelope<Request>) => {
    const answer: Answer = await serve(content).then(
      (value) => ({ value }),
      (error) => ({ fault: describeFault(error) }),
    );
    parentPort!.postMessage({ id, content: answer } satisfies Envelope<Answer>);
  });
}
