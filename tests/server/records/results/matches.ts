/** Made-up matches and players, for tests of what becomes of a result. */

import { createPlayers } from "../../../../server/records/players/players.ts";
import { newToken } from "../../../../server/records/players/secrets.ts";
import { judge } from "../../../../server/records/results/judging.ts";
import { characterFrom } from "../../../../shared/art/character.ts";
import { rankByScore } from "../../../../shared/sim/game.ts";

export const GAME = {
  card: {
    id: "regatta",
    boards: [
      { id: "lake", label: "Lake", unit: "ms", options: { course: "lake" } },
      { id: "daily", label: "Daily", unit: "points", options: { course: "daily" }, daily: true },
    ],
  },
};

/** A Wednesday, at noon. */
export const NOW = Date.UTC(2030, 0, 16, 12);
export const DAY = 24 * 60 * 60 * 1000;

export function secretOf(number) {
  return number.toString(16).padStart(64, "0");
}

/** The ids of the players whose secrets are `secretOf(0)` and onwards. */
export async function enrolled(store, count) {
  const players = createPlayers(store);
  const ids = [];
  for (let number = 0; number < count; number++) {
    ids.push((await players.identify(secretOf(number))).id);
  }
  return ids;
}

/** `teams` has each side's player ids, with "bot" or "guest" in the other seats. */
export function match(teams, scores, details = {}) {
  const { id = newToken(), kind = "quick", listed = kind === "quick", course, ...rest } = details;
  const { startedAt = NOW, game = GAME, networks = [], leftAt = [], ...ending } = rest;
  const start = {
    ...{ id, kind, listed, startedAt, game, seed: 1 },
    setup: { sides: teams.flatMap((team, side) => team.map(() => side)), options: { course } },
    seats: teams.flat().map((who, seat) => ({
      name: "Somebody",
      character: characterFrom(0),
      bot: who === "bot" ? "normal" : null,
      playerId: who === "bot" || who === "guest" ? null : who,
      network: networks[seat] ?? null,
    })),
  };
  const outcome = rankByScore(scores, course === "lake" ? "ms" : "points");
  return [start, {
    outcome,
    ticks: 600,
    irregularities: [],
    leavers: [],
    leftAt,
    covered: [],
    ...ending,
  }];
}

/** Stores a match that ended `at` a chosen time, with an empty replay if it is `recorded`. */
export function play(store, teams, scores, { at = NOW, recorded = false, ...details } = {}) {
  const [start, end] = match(teams, scores, details);
  const { id, game, startedAt, seed, setup, seats } = start;
  const heading = { game: game.card.id, rules: "1", startedAt, seed, setup };
  if (recorded) store.writeLater("beginReplay", { id, heading, seats });
  return store.write("recordResult", judge(start, end, at));
}

export function row(store, crew, ms, details = {}) {
  return play(store, [crew], [ms], { kind: "private", course: "lake", ...details });
}

export function board(store, id, query = {}) {
  const defaults = { period: "all", withBots: false, playerId: null, now: NOW };
  return store.read("leaderboard", { game: GAME.card.id, board: id, ...defaults, ...query });
}

export function career(store, playerId, own = true) {
  return store.read("career", { playerId, own });
}
