/**
 * Everything that can be asked of the store. An operation is `(db, argument) => Promise<result>`
 * and runs in the worker; the main thread imports only the types here.
 *
 * A write may run twice, when its commit succeeded but the answer was lost. It must then change
 * nothing more, and give the same result.
 */

import { adminReads, adminWrites } from "../admin/queries.ts";
import { arcadeReads, arcadeWrites } from "../players/arcade-queries.ts";
import { documentReads, documentWrites } from "../players/document-queries.ts";
import { handoverReads, handoverWrites } from "../players/handover-queries.ts";
import { playerReads, playerWrites } from "../players/player-queries.ts";
import { previewReads } from "../previews/queries.ts";
import { replayReads } from "../replays/read-queries.ts";
import { replayWrites } from "../replays/write-queries.ts";
import { leaseWrites, renewLease } from "../restarts/lease-queries.ts";
import { roomReads, roomWrites } from "../restarts/room-queries.ts";
import { dailyWrites } from "../results/daily-queries.ts";
import { leaderboardReads } from "../results/leaderboard-queries.ts";
import { profileReads } from "../results/profile-queries.ts";
import { resultWrites } from "../results/result-queries.ts";
import type { Call } from "./messages.ts";
import type { Db } from "./tables.ts";

export const READS = {
  ping: (db: Db, _: null) => db.selectFrom("schema").select("version").executeTakeFirstOrThrow(),
  ...adminReads,
  ...arcadeReads,
  ...playerReads,
  ...handoverReads,
  ...documentReads,
  ...leaderboardReads,
  ...previewReads,
  ...profileReads,
  ...replayReads,
  ...roomReads,
};

export const WRITES = {
  /** Proves that the store takes writes again. */
  async touch(db: Db, now: number): Promise<void> {
    await db.updateTable("schema").set({ checkedAt: now }).execute();
  },
  /** Makes another write, and renews the lease. Null, with nothing written, if it is revoked. */
  async underLease(
    db: Db,
    { leaseId, call }: { leaseId: string; call: Call },
  ): Promise<{ value: unknown } | null> {
    if (!await renewLease(db, leaseId)) return null;
    return { value: await WRITES[call.name as WriteName](db, call.argument as never) };
  },
  ...adminWrites,
  ...arcadeWrites,
  ...playerWrites,
  ...handoverWrites,
  ...documentWrites,
  ...resultWrites,
  ...dailyWrites,
  ...replayWrites,
  ...leaseWrites,
  ...roomWrites,
};

type Operations = typeof READS & typeof WRITES;
export type ReadName = keyof typeof READS;
export type WriteName = keyof typeof WRITES;
export type ArgumentOf<Name extends keyof Operations> = Parameters<Operations[Name]>[1];
export type ResultOf<Name extends keyof Operations> = Awaited<ReturnType<Operations[Name]>>;
