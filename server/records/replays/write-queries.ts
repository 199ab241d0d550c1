/** Saving and expiring recordings. This runs on the store's thread, compression included. */

import { gzipSync } from "node:zlib";
import { FORMER_PLAYER } from "../../../shared/protocol/profile.ts";
import { PERIODS } from "../../../shared/protocol/records.ts";
import type { SeatLabel } from "../../../shared/protocol/seat.ts";
import type { Heading } from "../../../shared/replay/format.ts";
import type { Outcome } from "../../../shared/sim/game.ts";
import { periodKey } from "../results/periods.ts";
import type { MatchSeat } from "../services.ts";
import type { Db } from "../../store/tables.ts";
import { withRooms } from "../saved-rooms/tables.ts";
import { savedLog } from "./read-queries.ts";
import { withReplays } from "./tables.ts";

/**
 * Bytes cross to this thread as a `DataView` of a whole buffer. Deno visits every index of a typed
 * array in a message, which would cost more than all the rest of recording.
 */
export type Bytes = DataView<ArrayBuffer>;

interface ReplayPart {
  replayId: string;
  start: number;
  bytes: Bytes;
}

/** Few enough that results never wait long behind a sweep. */
const EXPIRED_AT_ONCE = 500;
const MERGED_AT_ONCE = 10;

/** A guest's name is left out too, since it may be made from their host's. */
function namelessLabel({ name, character, bot, playerId }: MatchSeat, seat: number): SeatLabel {
  return { name: bot ? name : playerId ? FORMER_PLAYER : `Guest ${seat + 1}`, character, bot };
}

async function deleteReplays(db: Db, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const tables = withReplays(db);
  await tables.deleteFrom("replayParts").where("replayId", "in", ids).execute();
  await tables.deleteFrom("replaySeats").where("replayId", "in", ids).execute();
  await tables.deleteFrom("replays").where("id", "in", ids).execute();
}

/**
 * `log` is the whole of it, so that no part that was lost leaves a gap. Like its result, a match's
 * first ending stands: a server that had taken it over may bring another.
 */
async function finishReplay(
  db: Db,
  { id, log, outcome }: { id: string; log: Bytes; outcome: Outcome | null },
): Promise<void> {
  await withReplays(db).updateTable("replays").where("id", "=", id)
    .where((eb) => eb("outcome", "is", null).or("outcome", "=", JSON.stringify(null)))
    .set({ log: gzipSync(log), outcome: JSON.stringify(outcome) }).execute();
  await withReplays(db).deleteFrom("replayParts").where("replayId", "=", id).execute();
}

export const replayWrites = {
  deleteReplays,
  finishReplay,

  async beginReplay(
    db: Db,
    { id, heading, seats }: { id: string; heading: Heading; seats: readonly MatchSeat[] },
  ): Promise<void> {
    await withReplays(db).insertInto("replays")
      .values({ id, startedAt: heading.startedAt, heading: JSON.stringify(heading) })
      .onConflict((conflict) => conflict.doNothing()).execute();
    const rows = seats.map((occupant, seat) => ({
      replayId: id,
      seat,
      // The player may have deleted their data while this write was waiting.
      playerId: db.selectFrom("players").select("id").where("id", "=", occupant.playerId),
      label: JSON.stringify(namelessLabel(occupant, seat)),
    }));
    await withReplays(db).insertInto("replaySeats").values(rows)
      .onConflict((conflict) => conflict.doNothing()).execute();
  },

  /** An empty part only shows that its match is still on. The next one takes its place. */
  async extendReplays(db: Db, { parts, now }: { parts: ReplayPart[]; now: number }): Promise<void> {
    await withReplays(db).insertInto("replayParts")
      .values(
        parts.map((part) => ({ ...part, bytes: new Uint8Array(part.bytes.buffer), savedAt: now })),
      )
      .onConflict((conflict) =>
        conflict.columns(["replayId", "start"])
          .doUpdateSet((eb) => ({ savedAt: now, bytes: eb.ref("excluded.bytes") }))
      ).execute();
  },

  /**
   * Joins and compresses the parts of some matches that were cut off, and that no room can resume.
   * Says how many.
   */
  async mergeReplays(db: Db, { silentSince }: { silentSince: number }): Promise<number> {
    const resumable = withRooms(db).selectFrom("rooms").select("matchId")
      .where("matchId", "is not", null);
    const stranded = await withReplays(db).selectFrom("replayParts").select("replayId")
      .where("replayId", "not in", resumable).groupBy("replayId")
      .having((eb) => eb.fn.max("savedAt"), "<", silentSince).limit(MERGED_AT_ONCE).execute();
    for (const { replayId: id } of stranded) {
      const log = await savedLog(db, id);
      if (log instanceof DataView) await finishReplay(db, { id, log, outcome: null });
      else await withReplays(db).deleteFrom("replayParts").where("replayId", "=", id).execute();
    }
    return stranded.length;
  },

  /** Deletes some of the old replays that no leaderboard links to, and says how many. */
  async expireReplays(db: Db, { before, now }: { before: number; now: number }): Promise<number> {
    const tables = withReplays(db);
    const linked = tables.selectFrom("seats")
      .innerJoin("standings", "standings.playerId", "seats.playerId")
      .select("seats.seat")
      .where("standings.period", "in", PERIODS.map((period) => periodKey(period, now)))
      .whereRef("standings.matchId", "=", "seats.matchId");
    const expired = await tables.selectFrom("replays").select("id")
      .where("startedAt", "<", before)
      .where((eb) => eb.not(eb.exists(linked.where("seats.matchId", "=", eb.ref("replays.id")))))
      .limit(EXPIRED_AT_ONCE).execute();
    const ids = expired.map(({ id }) => id);
    await deleteReplays(db, ids);
    return ids.length;
  },
};
