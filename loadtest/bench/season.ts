/** How long a whole league's season takes, and what it does to the ticks of rooms meanwhile. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { loadCatalogue, startJobs } from "../../server/cli/games.ts";
import { processFigures } from "../../server/base/metrics/figures.ts";
import { moveOn, visit } from "../../games/baseball/server/seasons/visit.ts";
import { type GameServices, playerContext } from "../../server/games/player-context.ts";
import { createPlayers } from "../../server/records/players/players.ts";
import { Scheduler } from "../../server/room/scheduler.ts";
import { openStore } from "../../server/cli/open-store.ts";
import { baseball } from "../../games/baseball/rules/game.ts";
import { isRegularSeason, openSeason } from "../../games/baseball/rules/season/calendar.ts";
import { MOST_SKIPPED } from "../../games/baseball/rules/season/clubhouse.ts";
import type { Format, Season } from "../../games/baseball/rules/season/season.ts";
import type { Game } from "../../shared/sim/game.ts";
import { median, percentile } from "../../shared/sim/maths.ts";
import { createBotMatch } from "../../shared/sim/simulate.ts";

const ROOMS = 50;
const WARM_UP_MS = 500;

interface Lateness {
  serverTicks: number;
  p50: number;
  p99: number;
  max: number;
}

export interface SeasonFigures {
  games: number;
  /** From the first request to the last save. */
  seconds: number;
  savedBytes: number;
  rooms: number;
  /** While the season ran, and then for as long again without it. */
  tickLateMs: { during: Lateness; quiet: Lateness };
}

async function latenessDuring(scheduler: Scheduler, work: () => Promise<void>): Promise<Lateness> {
  scheduler.lateness.counts.fill(0);
  await work();
  const { lateness, latenessBucketMs } = processFigures(scheduler.size, scheduler.lateness);
  const times = lateness
    .flatMap((count, bucket) => Array<number>(count).fill((bucket + 1) * latenessBucketMs));
  return {
    serverTicks: times.length,
    p50: median(times),
    p99: percentile(times, 0.99),
    max: percentile(times, 1),
  };
}

/** In the steps that the season's page asks for, each read from the store and saved again. */
async function skipSeason(services: GameServices, format: Format): Promise<Season> {
  const { id } = await createPlayers(services.store).authenticate("0".repeat(64));
  const player = playerContext(services, baseball.card.id, id);
  const rules = { innings: 9, designatedHitter: false } as const;
  let season = openSeason({ id: "bench", format, rules, seed: 1, club: 0, custom: null });
  while (isRegularSeason(season)) {
    season = await visit(player, (locker) => moveOn(locker, season, MOST_SKIPPED));
  }
  return season;
}

async function measure(
  services: GameServices,
  scheduler: Scheduler,
  format: Format,
): Promise<SeasonFigures> {
  await sleep(WARM_UP_MS);
  const start = performance.now();
  const skipping = skipSeason(services, format);
  const during = await latenessDuring(scheduler, async () => void await skipping);
  const ms = performance.now() - start;
  const quiet = await latenessDuring(scheduler, () => sleep(ms));
  const season = await skipping;
  return {
    games: season.runs.flat().length / 2,
    seconds: Math.round(ms / 10) / 100,
    savedBytes: JSON.stringify(season).length,
    rooms: scheduler.size,
    tickLateMs: { during, quiet },
  };
}

/** The rooms are matches between bots, on the server's own scheduler. */
export async function benchSeason(format: Format = "full"): Promise<SeasonFigures> {
  const dataDir = mkdtempSync(join(tmpdir(), "fieldhouse-bench-"));
  const store = await openStore({ dataDir, databaseUrl: null });
  const catalogue = await loadCatalogue({ setting: baseball.card.id });
  const jobs = startJobs(catalogue);
  const scheduler = new Scheduler();
  const rooms = Array.from({ length: ROOMS }, (_, seed) => {
    const match = createBotMatch(baseball as Game, { bots: ["normal", "normal"] }, seed);
    return { advance: () => void match.step() };
  });
  for (const room of rooms) scheduler.add(room);
  try {
    return await measure({ catalogue, store, jobs }, scheduler, format);
  } finally {
    for (const room of rooms) scheduler.remove(room);
    await store.close();
    rmSync(dataDir, { recursive: true });
  }
}
