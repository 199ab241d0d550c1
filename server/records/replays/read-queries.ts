/** Puts a replay file together on the store's thread, so that the tick thread only sends it. */

import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { FORMER_PLAYER } from "../../../shared/protocol/profile.ts";
import type { SeatLabel } from "../../../shared/protocol/seat.ts";
import { type Heading, replayFileName, replayText } from "../../../shared/replay/format.ts";
import { circumstancesOf } from "../../../shared/replay/verdict.ts";
import { anonymousSetup } from "../players/anonymous.ts";
import { nameKey } from "../players/name-key.ts";
import { withRooms } from "../saved-rooms/tables.ts";
import { storedFacts } from "../results/stored-facts.ts";
import type { GameKnowledge } from "../game-knowledge.ts";
import type { Db } from "../../store/tables.ts";
import { withReplays } from "./tables.ts";
import type { Bytes } from "./write-queries.ts";

export type StoredReplay =
  | { status: "missing" | "playing" }
  | { status: "ready"; fileName: string; text: string };

export async function labelsOf(db: Db, id: string): Promise<SeatLabel[]> {
  const rows = await withReplays(db).selectFrom("replaySeats")
    .leftJoin("players", "players.id", "playerId").select(["label", "name", "number"])
    .where("replayId", "=", id).orderBy("seat").execute();
  return rows.map(({ label, name, number }) => {
    if (name === null) return JSON.parse(label);
    const hasNamesake = rows.some((other) =>
      other.name !== null && other.number !== number && nameKey(other.name) === nameKey(name)
    );
    return { ...JSON.parse(label), name: hasNamesake ? `${name} #${number}` : name };
  });
}

function partsOf(db: Db, id: string): Promise<{ savedAt: number; bytes: Uint8Array }[]> {
  return withReplays(db).selectFrom("replayParts").select(["savedAt", "bytes"])
    .where("replayId", "=", id).orderBy("start").execute();
}

/** The log so far of a match that is to be resumed; null if none was saved. */
export async function savedLog(db: Db, id: string): Promise<Bytes | "ended" | null> {
  const finished = await withReplays(db).selectFrom("replays").select("id")
    .where("id", "=", id).where("log", "is not", null).executeTakeFirst();
  if (finished) return "ended";
  const log = new Uint8Array(Buffer.concat((await partsOf(db, id)).map(({ bytes }) => bytes)));
  return log.length > 0 ? new DataView(log.buffer) : null;
}

/** What was saved of a match that never ended, unless it may still be running, or be resumed. */
async function strandedLog(
  db: Db,
  id: string,
  startedAt: number,
  silentSince: number,
): Promise<Uint8Array | "playing" | "missing"> {
  const room = withRooms(db).selectFrom("rooms").select("code").where("matchId", "=", id);
  if (await room.executeTakeFirst()) return "playing";
  const parts = await partsOf(db, id);
  // No server could save anything until the store last came back from an outage.
  const { checkedAt } = await db.selectFrom("schema").select("checkedAt").executeTakeFirstOrThrow();
  if (Math.max(startedAt, checkedAt, parts.at(-1)?.savedAt ?? 0) > silentSince) return "playing";
  return parts.length === 0 ? "missing" : gzipSync(Buffer.concat(parts.map(({ bytes }) => bytes)));
}

export const replayReads = {
  /**
   * Keyframes hold the secret state, so a match that is still on is kept back. One with no sign of
   * life after `silentSince` was cut off by a crash, and is given as far as it got.
   */
  async replay(
    db: Db,
    { id, silentSince }: { id: string; silentSince: number },
    games: GameKnowledge,
  ): Promise<StoredReplay> {
    const row = await withReplays(db).selectFrom("replays").selectAll().where("id", "=", id)
      .executeTakeFirst();
    if (!row) return { status: "missing" };
    const log = row.log ?? await strandedLog(db, id, row.startedAt, silentSince);
    if (typeof log === "string") return { status: log };

    const heading: Heading = JSON.parse(row.heading);
    const seats = await labelsOf(db, id);
    // Deleting does this to what is stored, but a recording may have been saved after it.
    if (heading.setup.sheet !== undefined && seats.some(({ name }) => name === FORMER_PLAYER)) {
      heading.setup = anonymousSetup(await games.find(heading.game), heading.setup);
    }
    const outcome = row.outcome === null ? null : JSON.parse(row.outcome);
    const facts = (await storedFacts(db, [id])).get(id);
    const circumstances = facts && circumstancesOf(facts);
    const text = replayText(
      { ...heading, seats, outcome, circumstances },
      Buffer.from(log).toString("base64"),
    );
    return { status: "ready", fileName: replayFileName(heading), text };
  },
};
