/** The thread that runs every query, so that none can delay a tick. */

import { parentPort, workerData } from "node:worker_threads";
import { describeFault } from "./faults.ts";
import type { Answer, Call, Envelope, Request, StoreLocation } from "./messages.ts";
import { READS, WRITES } from "./operations.ts";
import type { Db } from "./tables.ts";

type Operations = Record<string, (db: Db, argument: never) => Promise<unknown>>;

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

function run(operations: Operations, db: Db, { name, argument }: Call): Promise<unknown> {
  return operations[name](db, argument as never);
}

async function writeTogether(db: Db, calls: Call[]): Promise<Answer[]> {
  try {
    return await db.transaction().execute(async (transaction) => {
      const answers: Answer[] = [];
      for (const call of calls) answers.push({ value: await run(WRITES, transaction, call) });
      return answers;
    });
  } catch (error) {
    const fault = describeFault(error);
    if (fault.kind !== "query") throw error;
    if (calls.length === 1) return [{ fault }];
    // One bad write must not take the others with it: halve the batch until it stands alone.
    const half = Math.floor(calls.length / 2);
    return [
      ...await writeTogether(db, calls.slice(0, half)),
      ...await writeTogether(db, calls.slice(half)),
    ];
  }
}

async function serve(request: Request): Promise<unknown> {
  switch (request.type) {
    case "read":
      return run(READS, await connect(), request.call);
    case "write":
      return writeTogether(await connect(), request.calls);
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
