import type { Db, Flag } from "../../store/tables.ts";

type RoomTables = {
  /** One for each life of a server. A lease that has been revoked is never good again. */
  leases: { id: string; renewedAt: number; revoked: Flag };
  rooms: {
    code: string;
    /** The lease under which it runs; null if its server has let go of it. */
    leaseId: string | null;
    /** The match under way, whose recording must stay secret. */
    matchId: string | null;
    /** A `SavedRoom`; null once the room has ended. */
    saved: string | null;
    savedAt: number;
  };
};

export function withRooms(db: Db) {
  return db.withTables<RoomTables>();
}
