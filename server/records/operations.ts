/**
 * Everything that can be asked of the store. An operation is `(db, argument, games) => Promise<result>`
 * and runs in the worker; the main thread imports only their types.
 *
 * A write may run twice, when its commit succeeded but the answer was lost. It must then change
 * nothing more, and give the same result.
 */

import { adminReads, adminWrites } from "./admin/queries.ts";
import type { GameKnowledge } from "./game-knowledge.ts";
import { arcadeReads, arcadeWrites } from "./players/arcade-queries.ts";
import { documentReads, documentWrites } from "./players/document-queries.ts";
import { handoverReads, handoverWrites } from "./players/handover-queries.ts";
import { playerReads, playerWrites } from "./players/player-queries.ts";
import { previewReads } from "./preview-queries.ts";
import { replayReads } from "./replays/read-queries.ts";
import { replayWrites } from "./replays/write-queries.ts";
import { leaseWrites, renewLease } from "./saved-rooms/lease-queries.ts";
import { roomReads, roomWrites } from "./saved-rooms/room-queries.ts";
import { dailyWrites } from "./results/daily-queries.ts";
import { exportReads } from "./results/export-queries.ts";
import { leaderboardReads } from "./results/leaderboard-queries.ts";
import { profileReads } from "./results/profile-queries.ts";
import { resultWrites } from "./results/result-queries.ts";
import type { Call } from "../store/messages.ts";
import type { Db } from "../store/tables.ts";

export const READS = {
  ...adminReads,
  ...arcadeReads,
  ...playerReads,
  ...handoverReads,
  ...documentReads,
  ...exportReads,
  ...leaderboardReads,
  ...previewReads,
  ...profileReads,
  ...replayReads,
  ...roomReads,
};

export const WRITES = {
  /** Makes another write, and renews the lease. Null, with nothing written, if it is revoked. */
  async underLease(
    db: Db,
    { leaseId, call }: { leaseId: string; call: Call },
    games: GameKnowledge,
  ): Promise<{ value: unknown } | null> {
    if (!await renewLease(db, leaseId)) return null;
    return {
      value: await WRITES[call.name as keyof typeof WRITES](db, call.argument as never, games),
    };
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
