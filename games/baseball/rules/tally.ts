/** The figures by which baseball is judged, over many games. */

import { ratio } from "fieldhouse/rules";
import type { ClubScore } from "./scorebook/box-score.ts";
import { BATTING, type BattingStat } from "./scorebook/counts.ts";

export type Totals = Record<
  BattingStat | "teamGames" | "doublePlays" | "errors" | "pitches",
  number
>;

export function noTotals(): Totals {
  const names = [...BATTING, "teamGames", "doublePlays", "errors", "pitches"];
  return Object.fromEntries(names.map((name) => [name, 0])) as Totals;
}

export function addGame(totals: Totals, clubs: readonly ClubScore[]): void {
  for (const club of clubs) {
    totals.teamGames++;
    totals.doublePlays += club.doublePlays;
    totals.errors += club.errors;
    for (const line of club.pitching) totals.pitches += line.pitches;
    for (const line of club.batting) for (const stat of BATTING) totals[stat] += line[stat];
  }
}

export function ratesOf(totals: Totals): Record<string, number> {
  const { atBats, hits, doubles, triples, homeRuns, walks, plateAppearances, teamGames } = totals;
  const passes = walks + totals.hitByPitch;
  return {
    avg: ratio(hits, atBats),
    obp: ratio(hits + passes, atBats + passes + totals.sacrificeFlies),
    slg: ratio(hits + doubles + 2 * triples + 3 * homeRuns, atBats),
    strikeoutRate: ratio(totals.strikeouts, plateAppearances),
    walkRate: ratio(walks, plateAppearances),
    homeRunRate: ratio(homeRuns, plateAppearances),
    runsPerTeamGame: ratio(totals.runs, teamGames),
    doublePlaysPerTeamGame: ratio(totals.doublePlays, teamGames),
    doublesPerTeamGame: ratio(doubles, teamGames),
    triplesPerTeamGame: ratio(triples, teamGames),
    errorsPerTeamGame: ratio(totals.errors, teamGames),
    hitByPitchRate: ratio(totals.hitByPitch, plateAppearances),
    pitchesPerPlateAppearance: ratio(totals.pitches, plateAppearances),
  };
}
