/** Times leaderboard and profile queries on a large store, from the main thread's side. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import type { StoreLocation } from "../../server/store/messages.ts";
import { openPostgres } from "../../server/store/postgres.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { openStore } from "../../server/cli/open-store.ts";
import type { Store } from "../../server/records/store.ts";
import { MATCHES_PER_PAGE, PERIODS, RATING_BOARD } from "../../shared/protocol/records.ts";
import { median, percentile, roundTo } from "../../shared/sim/maths.ts";
import {
  playerId,
  populate,
  type Population,
  RATED_GAME,
  REGULAR_SHARE,
  TIMED_BOARD,
  TIMED_GAME,
} from "./store-population.ts";

const FULL_SIZE: Population = { players: 100_000, results: 1_000_000 };
const SAMPLES = 200;

export interface QueryTiming {
  query: string;
  medianMs: number;
  p99Ms: number;
}

export async function fill(
  location: StoreLocation,
  population: Population,
  now: number,
): Promise<void> {
  const { dataDir, databaseUrl } = location;
  const db = databaseUrl ? await openPostgres(databaseUrl, 0) : await openSqlite(dataDir);
  try {
    // These settings speed up the filling. They end with this connection, before any timing.
    if (!databaseUrl) await sql`pragma cache_size = -500000`.execute(db);
    await populate(db, population, now);
    // A running PostgreSQL does this by itself.
    if (databaseUrl) await sql`vacuum analyze`.execute(db);
  } finally {
    await db.destroy();
  }
}

/** Each takes a player, and returns how many rows the page would show. */
function queries(store: Store, { results }: Population, now: number) {
  const board = (game: string, board: string) => async (playerId: string, sample: number) => {
    const period = PERIODS[sample % PERIODS.length];
    const query = { game, board, period, withBots: false, playerId, now };
    const { entries, own } = await store.read("leaderboard", query);
    return own ? entries.length : 0;
  };
  const profile = async (playerId: string) =>
    (await store.read("career", { playerId, own: true }))?.matches.length ?? 0;
  const regularsMatches = Math.floor(results / REGULAR_SHARE);
  const page = Math.min(50, Math.floor(regularsMatches / MATCHES_PER_PAGE) - 1);
  return {
    "ratings, with own place": board(RATED_GAME, RATING_BOARD),
    "best times, with own place": board(TIMED_GAME, TIMED_BOARD),
    "profile": profile,
    [`profile with ${regularsMatches} matches`]: () => profile(playerId(0)),
    [`page ${page} of that history`]: async () =>
      (await store.read("history", { playerId: playerId(0), own: true, page })).length,
  };
}

async function time(store: Store, population: Population, now: number): Promise<QueryTiming[]> {
  const timings: QueryTiming[] = [];
  for (const [query, run] of Object.entries(queries(store, population, now))) {
    const times: number[] = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const player = playerId(Math.floor(sample / SAMPLES * population.players));
      const start = performance.now();
      const rows = await run(player, sample);
      times.push(performance.now() - start);
      if (rows === 0) throw new Error(`"${query}" found nothing, so its time would mean nothing.`);
    }
    timings.push({
      query,
      medianMs: roundTo(median(times), 1),
      p99Ms: roundTo(percentile(times, 0.99), 1),
    });
  }
  return timings;
}

/** Without a URL it uses an SQLite file of its own, and removes it. */
export async function benchStore(
  databaseUrl: string | null = null,
  population = FULL_SIZE,
): Promise<QueryTiming[]> {
  const location = { dataDir: mkdtempSync(join(tmpdir(), "fieldhouse-bench-")), databaseUrl };
  const now = Date.now();
  try {
    await fill(location, population, now);
    const store = await openStore(location);
    return await time(store, population, now).finally(store.close);
  } finally {
    rmSync(location.dataDir, { recursive: true });
  }
}
