/**
 * All that is kept about a player, as JSON text in small pieces. The text is made here, so that a
 * long career is not serialised on the thread that ticks.
 */

import { type SelectQueryBuilder, sql } from "kysely";
import { verdictOf } from "../../../shared/results/verdict.ts";
import type { Db, Tables } from "../../store/tables.ts";
import { toPublicPlayer } from "../players/player-queries.ts";
import { storedFacts } from "./stored-facts.ts";

/** Either comes to about 100 KB of text. */
const ROWS_PER_PAGE = 150;
const DOCUMENTS_PER_PAGE = 1;

/** The key of the last row that has been read. Unlike an offset, new rows do not move it. */
export type Bookmark = unknown[] | null;

interface Page<Item> {
  items: Item[];
  /** Null after the last page. */
  next: Bookmark;
}

/** The rows that follow a bookmark, in descending order of `key`. */
async function pageOf<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  key: (keyof Row & string)[],
  after: Bookmark,
  size = ROWS_PER_PAGE,
): Promise<Page<Row>> {
  const columns = key.map((column) => sql.ref(column));
  const rest = after
    ? query.where(sql<boolean>`(${sql.join(columns)}) < (${sql.join(after)})`)
    : query;
  const ordered = columns.reduce((sorted, column) => sorted.orderBy(column, "desc"), rest);
  const items = await ordered.limit(size).execute() as Row[];
  return { items, next: items.length < size ? null : key.map((column) => items.at(-1)![column]) };
}

const LISTS = {
  ratings(db: Db, playerId: string, after: Bookmark) {
    const rows = db.selectFrom("ratings").selectAll().where("playerId", "=", playerId);
    return pageOf(rows, ["game"], after);
  },

  standings(db: Db, playerId: string, after: Bookmark) {
    const rows = db.selectFrom("standings").selectAll().where("playerId", "=", playerId);
    return pageOf(rows, ["period", "game", "board", "withBots"], after);
  },

  async matches(db: Db, playerId: string, after: Bookmark) {
    const rows = db.selectFrom("seats").innerJoin("matches", "matches.id", "matchId")
      .selectAll("seats").select(["kind", "tuned", "options", "outcome", "startedAt"])
      .where("playerId", "=", playerId);
    const { items, next } = await pageOf(rows, ["endedAt", "matchId", "seat"], after);
    const factsById = await storedFacts(db, items.map(({ matchId }) => matchId));
    const matches = items.map((match) => {
      const { seats, irregularities } = verdictOf(factsById.get(match.matchId)!);
      return {
        ...match,
        verdict: seats[match.seat],
        irregularities,
        options: JSON.parse(match.options),
        outcome: JSON.parse(match.outcome),
        replay: `/replay/${match.matchId}`,
      };
    });
    return { items: matches, next };
  },

  async documents(db: Db, playerId: string, after: Bookmark) {
    const rows = db.selectFrom("documents").select(["game", "key", "body", "updatedAt"])
      .where("playerId", "=", playerId);
    const { items, next } = await pageOf(rows, ["game", "key"], after, DOCUMENTS_PER_PAGE);
    return {
      items: items.map(({ body, ...rest }) => ({ ...rest, value: JSON.parse(body) })),
      next,
    };
  },
};

export type ExportedList = keyof typeof LISTS;

/** As it would read at that depth of a whole document. */
function textAt(depth: number, value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll("\n", `\n${"  ".repeat(depth)}`);
}

export const exportReads = {
  async exportedPlayer(db: Db, playerId: string): Promise<string | null> {
    const row = await db.selectFrom("players").selectAll().where("id", "=", playerId)
      .executeTakeFirst();
    if (!row) return null;
    return textAt(1, { ...row, ...toPublicPlayer(row), settings: JSON.parse(row.settings) });
  },

  async exportedPage(
    db: Db,
    { playerId, list, after }: { playerId: string; list: ExportedList; after: Bookmark },
  ): Promise<Page<string>> {
    const { items, next } = await LISTS[list](db, playerId, after);
    return { items: items.map((item) => textAt(2, item)), next };
  },
};
