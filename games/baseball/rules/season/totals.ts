/** Each player's running totals, as bare rows of numbers so that a season stays small. */

import type { ClubScore } from "../scorebook/box-score.ts";

/** The rows' columns. They are stored, so add only at the end. */
const COLUMNS = {
  batting: [
    "plateAppearances",
    "atBats",
    "hits",
    "doubles",
    "triples",
    "homeRuns",
    "runs",
    "runsBattedIn",
    "walks",
    "strikeouts",
  ],
  pitching: ["outs", "wins", "losses", "earnedRuns", "hits", "walks", "strikeouts"],
} as const;

export type Craft = keyof typeof COLUMNS;
export type Line<C extends Craft> = Record<typeof COLUMNS[C][number], number>;

/** Rows are by player, for those who have played. */
interface ClubTotals extends Record<Craft, Record<number, number[]>> {
  games: number;
}

/** By club, for those that have played. */
export type Totals = Record<number, ClubTotals>;

export interface PlayerLine<C extends Craft> {
  club: number;
  player: number;
  line: Line<C>;
}

function addLine<C extends Craft>(sums: ClubTotals, craft: C, player: number, line: Line<C>): void {
  const row: number[] = sums[craft][player] ?? [];
  sums[craft][player] = COLUMNS[craft]
    .map((stat: keyof Line<C>, column) => (row[column] ?? 0) + line[stat]);
}

export function addGame(totals: Totals, club: number, score: ClubScore): void {
  const sums = totals[club] ??= { games: 0, batting: {}, pitching: {} };
  sums.games++;
  for (const line of score.batting) addLine(sums, "batting", line.player, line);
  for (const { decision, ...line } of score.pitching) {
    const record = { wins: Number(decision === "win"), losses: Number(decision === "loss") };
    addLine(sums, "pitching", line.player, { ...line, ...record });
  }
}

export function linesOf<C extends Craft>(totals: Totals, craft: C): PlayerLine<C>[] {
  return Object.entries(totals).flatMap(([club, sums]) =>
    Object.entries<number[]>(sums[craft]).map(([player, row]) => ({
      club: Number(club),
      player: Number(player),
      line: Object.fromEntries(COLUMNS[craft].map((stat, at) => [stat, row[at] ?? 0])) as Line<C>,
    }))
  );
}
