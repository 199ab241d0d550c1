/** The league's best players, and the sport's way of writing their figures. */

import { type Craft, type Line, linesOf, type Totals } from "./totals.ts";

const PLACES = 5;
const OUTS_IN_NINE = 27;
/** To lead in a rate, for each inning that the club was due to play: 3.1 and 1 inning in nine. */
const LEAST_APPEARANCES = 3.1 / 9;
const LEAST_OUTS = 3 / 9;

export interface Leaderboard {
  title: string;
  leaders: { club: number; player: number; figure: string }[];
}

interface Category<C extends Craft> {
  title: string;
  value(line: Line<C>): number;
  /** Only a rate has this. */
  write?(value: number): string;
  lowestWins?: boolean;
}

export function average({ hits, atBats }: Pick<Line<"batting">, "hits" | "atBats">): number {
  return hits / Math.max(atBats, 1);
}

export function slugging(line: Line<"batting">): number {
  const bases = line.hits + line.doubles + 2 * line.triples + 3 * line.homeRuns;
  return bases / Math.max(line.atBats, 1);
}

export function earnedRunAverage({ earnedRuns, outs }: Line<"pitching">): number {
  return OUTS_IN_NINE * earnedRuns / Math.max(outs, 1);
}

/** Such as ".312". */
export function thousandths(share: number): string {
  return share.toFixed(3).replace(/^0/, "");
}

/** Such as "6.2" for twenty outs. */
export function inningsPitched(outs: number): string {
  return `${Math.floor(outs / 3)}.${outs % 3}`;
}

const BATTING: Category<"batting">[] = [
  { title: "Batting average", value: average, write: thousandths },
  { title: "Home runs", value: (line) => line.homeRuns },
  { title: "Runs batted in", value: (line) => line.runsBattedIn },
];

const PITCHING: Category<"pitching">[] = [
  {
    title: "Earned run average",
    value: earnedRunAverage,
    write: (value) => value.toFixed(2),
    lowestWins: true,
  },
  { title: "Wins", value: (line) => line.wins },
  { title: "Strikeouts", value: (line) => line.strikeouts },
];

export function leaderboards(totals: Totals, innings: number): Leaderboard[] {
  function boards<C extends Craft>(
    craft: C,
    categories: Category<C>[],
    inningsEarned: (line: Line<C>) => number,
  ): Leaderboard[] {
    const lines = linesOf(totals, craft);
    return categories.map(({ title, value, write, lowestWins }) => ({
      title,
      leaders: lines
        .filter(({ club, line }) =>
          write ? inningsEarned(line) >= totals[club].games * innings : value(line) > 0
        )
        .sort((a, b) => (value(b.line) - value(a.line)) * (lowestWins ? -1 : 1))
        .slice(0, PLACES)
        .map(({ club, player, line }) => ({
          club,
          player,
          figure: (write ?? String)(value(line)),
        })),
    }));
  }
  return [
    ...boards("batting", BATTING, (line) => line.plateAppearances / LEAST_APPEARANCES),
    ...boards("pitching", PITCHING, (line) => line.outs / LEAST_OUTS),
  ];
}
