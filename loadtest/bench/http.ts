/** Replays, records and seasons, asked for as their pages ask. */

import { callApi, type Caller, fetchText } from "../../client/net/api.ts";
import { isRegularSeason } from "../../games/baseball/rules/season/calendar.ts";
import {
  MOST_SKIPPED,
  type NewSeason,
  type SeasonView,
} from "../../games/baseball/rules/season/clubhouse.ts";
import type { Format } from "../../games/baseball/rules/season/season.ts";
import { TEAMS } from "../../games/baseball/rules/teams/league.ts";
import { RATING_BOARD } from "../../shared/protocol/records.ts";
import { atOnce, besideRooms, inTurn, timed, type Timing } from "./bystanders.ts";
import { makeHistory, REGULARS_SECRET, SIZES } from "./history.ts";
import { RATED_GAME, TIMED_BOARD, TIMED_GAME } from "./store-population.ts";

/** Each asks again as soon as it is answered. */
const READERS = 4;
const CALLS_EACH = { page: 25, download: 3 };
const SEASONS = "games/baseball/seasons";

async function skipSeason(caller: Caller, format: Format): Promise<void> {
  const wish: NewSeason = {
    team: TEAMS[0].id,
    format,
    rules: { innings: 9, designatedHitter: false },
  };
  let { season } = await callApi<SeasonView>(caller, "POST", SEASONS, wish);
  while (isRegularSeason(season)) {
    const skip = { day: season.day, games: MOST_SKIPPED };
    ({ season } = await callApi<SeasonView>(caller, "POST", `${SEASONS}/${season.id}/skips`, skip));
  }
}

export async function benchHttp(): Promise<Timing[]> {
  const rows: Timing[] = [];
  for (const size of SIZES) {
    const { dataDir, replay } = await makeHistory(size);
    const timings = await besideRooms(async (server, measure) => {
      const caller = { ...server, secret: REGULARS_SECRET };
      const fetchAll = (path: string) => fetchText(caller, "GET", path);
      async function read(what: string, path: string, calls: number): Promise<void> {
        const kilobytes = Math.ceil((await fetchAll(path)).length / 1000);
        await measure(
          `${size.name}: ${what}, ${kilobytes} KB`,
          async () => (await atOnce(READERS, () => inTurn(calls, () => fetchAll(path)))).flat(),
        );
      }
      await read("ratings", `leaderboards/${RATED_GAME}/${RATING_BOARD}`, CALLS_EACH.page);
      await read("best times", `leaderboards/${TIMED_GAME}/${TIMED_BOARD}`, CALLS_EACH.page);
      await read("a profile", "players/me", CALLS_EACH.page);
      await read("a player's export", "me/export", CALLS_EACH.download);
      await read("a replay", `replays/${replay.id}`, CALLS_EACH.download);
      const format = size === SIZES[0] ? "short" : "full";
      await measure(
        `${size.name}: a ${format} season`,
        async () => [await timed(() => skipSeason(caller, format))],
      );
    }, dataDir);
    rows.push(...timings);
  }
  return rows;
}
