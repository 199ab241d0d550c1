/**
 * The post-season. In each division the second and third clubs are wild cards, and play for the
 * right to meet the first. The two divisions' winners play for the title.
 */

import { TEAMS } from "../teams/league.ts";
import { DIVISIONS } from "./schedule.ts";
import type { Pairing, Season, Series } from "./season.ts";
import { rank, standings } from "./standings.ts";
import { overallOf } from "./strength.ts";

/** `hosts` has, for each game, which of `Series.clubs` is at home. */
export const ROUNDS = [
  { name: "Wild-card series", hosts: [0, 1, 0] },
  { name: "Division final", hosts: [0, 0, 1, 1, 0] },
  { name: "Championship", hosts: [0, 0, 1, 1, 1, 0, 0] },
] as const;
const FINAL = ROUNDS.length - 1;

/** How many clubs of a division go on. */
export const QUALIFIERS = 3;

/** By division, best first. With no regular season, the player takes the last place. */
export function seedsOf(season: Season): number[][] {
  const tables = season.format !== "wildCard"
    ? standings(season).map((table) => table.map(({ club }) => club))
    : DIVISIONS.map(({ clubs }) => {
      const others = clubs.filter((club) => club !== season.club)
        .sort((a, b) => overallOf(TEAMS[b]) - overallOf(TEAMS[a]));
      return clubs.includes(season.club) ? others.with(QUALIFIERS - 1, season.club) : others;
    });
  return tables.map((table) => table.slice(0, QUALIFIERS));
}

/** In the order of `Series.clubs`. */
export function winsIn({ games }: Series): [number, number] {
  const first = games.filter(([one, other]) => one > other).length;
  return [first, games.length - first];
}

export function winnerOf(series: Series): number | null {
  const winner = winsIn(series).findIndex((wins) => wins > ROUNDS[series.round].hosts.length / 2);
  return winner < 0 ? null : series.clubs[winner];
}

export function pairingIn({ round, clubs }: Series, game: number): Pairing {
  const host = ROUNDS[round].hosts[game];
  return [clubs[1 - host], clubs[host]];
}

export function championOf({ series }: Season): number | null {
  const final = series.find(({ round }) => round === FINAL);
  return final ? winnerOf(final) : null;
}

/** Whether the player's club can still win the title, or has won it. */
export function isInContention(season: Season): boolean {
  const { club, series } = season;
  if (series.length === 0) return true;
  return seedsOf(season).flat().includes(club) &&
    series.every((one) => !one.clubs.includes(club) || (winnerOf(one) ?? club) === club);
}

function meetings(season: Season, round: number): number[][] {
  const winners = season.series.filter((series) => series.round === round - 1)
    .map((series) => winnerOf(series)!);
  if (round === FINAL) return [rank(season, winners).map(({ club }) => club)];
  return seedsOf(season).map(([first, ...wildCards], division) =>
    round === 0 ? wildCards : [first, winners[division]]
  );
}

/** Once the regular season is over: opens the next round, if there is one and it is due. */
export function drawRound(season: Season): void {
  const round = (season.series.at(-1)?.round ?? -1) + 1;
  if (round > FINAL || season.series.some((series) => winnerOf(series) === null)) return;
  for (const [high, low] of meetings(season, round)) {
    season.series.push({ round, clubs: [high, low], games: [] });
  }
}
