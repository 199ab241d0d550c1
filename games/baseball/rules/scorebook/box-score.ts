/** The scorebook, unpacked for people to read. */

import type { Fixture } from "../sheet.ts";
import { batterOf, BATTERS, PLAYERS } from "../teams/team.ts";
import { type Book, hasPlayed } from "./book.ts";
import {
  BATTING,
  battingCell,
  type BattingStat,
  inningCell,
  PITCHING,
  pitchingCell,
  type PitchingStat,
  readCount,
} from "./counts.ts";

interface Named {
  /** The player's number in the team: see `PLAYERS`. */
  player: number;
  name: string;
}

export type BattingLine = Named & Record<BattingStat, number>;
export type PitchingLine = Named & Record<PitchingStat, number> & {
  decision: "win" | "loss" | null;
};

export interface ClubScore {
  /** Runs by inning, for each half that the club has begun. */
  line: number[];
  runs: number;
  hits: number;
  errors: number;
  doublePlays: number;
  leftOnBase: number;
  /** The lineup as it stands, then those who batted and were replaced. */
  batting: BattingLine[];
  pitching: PitchingLine[];
}

function countsOf<Stat extends string>(
  stats: readonly Stat[],
  read: (stat: Stat) => number,
): Record<Stat, number> {
  const counts = {} as Record<Stat, number>;
  for (const stat of stats) counts[stat] = read(stat);
  return counts;
}

function clubScore(fixture: Fixture, book: Book, side: number): ClubScore {
  const club = book.clubs[side];
  const { runs, errors, doublePlays, leftOnBase, counts, order } = club;
  const named = (player: number) => ({ player, name: batterOf(fixture.teams[side], player).name });
  const used = [...Array(PLAYERS).keys()].filter((player) => hasPlayed(club, player));
  const replaced = used.filter((player) =>
    !order.includes(player) && readCount(counts, battingCell(player, "plateAppearances")) > 0
  );
  const lead = runs - book.clubs[1 - side].runs;
  const decision = !book.final || lead === 0 ? null : lead > 0 ? "win" : "loss";
  const halves = book.inning - (side === fixture.home && book.batting !== side ? 1 : 0);

  const batting = [...order, ...replaced].map((player) => ({
    ...named(player),
    ...countsOf(BATTING, (stat) => readCount(counts, battingCell(player, stat))),
  }));
  return {
    line: Array.from({ length: halves }, (_, index) => readCount(counts, inningCell(index + 1))),
    runs,
    hits: batting.reduce((sum, { hits }) => sum + hits, 0),
    errors,
    doublePlays,
    leftOnBase,
    batting,
    pitching: used.filter((player) => player >= BATTERS).map((player) => ({
      ...named(player),
      ...countsOf(PITCHING, (stat) => readCount(counts, pitchingCell(player, stat))),
      decision: player === club.ofRecord ? decision : null,
    })),
  };
}

/** The line score and box score of a game, finished or not, by side. */
export function boxScore(fixture: Fixture, book: Book): [ClubScore, ClubScore] {
  return [clubScore(fixture, book, 0), clubScore(fixture, book, 1)];
}
