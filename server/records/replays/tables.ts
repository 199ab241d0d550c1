import type { Db } from "../../store/tables.ts";

type ReplayTables = {
  replays: {
    id: string;
    startedAt: number;
    heading: string;
    outcome: string | null;
    /** In gzip. Null until the match ends. */
    log: Uint8Array | null;
  };
  /** Holds no person's name: that is looked up when served, so deleting a player reaches it. */
  replaySeats: {
    replayId: string;
    seat: number;
    playerId: string | null;
    /** A `SeatLabel`, with the name to show when there is no player. */
    label: string;
  };
  /** The log of a match that has not ended, by byte offset. */
  replayParts: { replayId: string; start: number; savedAt: number; bytes: Uint8Array };
};

export function withReplays(db: Db) {
  return db.withTables<ReplayTables>();
}
