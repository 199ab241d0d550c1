/** A season in words. */

import { ordinal } from "fieldhouse/rules";
import type { Book } from "../../rules/scorebook/book.ts";
import {
  championOf,
  isInContention,
  ROUNDS,
  winnerOf,
  winsIn,
} from "../../rules/season/bracket.ts";
import { isRegularSeason } from "../../rules/season/calendar.ts";
import { DIVISIONS, SCHEDULES } from "../../rules/season/schedule.ts";
import { type Season, type Series, teamsOf } from "../../rules/season/season.ts";
import { standingOf, standings } from "../../rules/season/standings.ts";
import type { Fixture } from "../../rules/sheet.ts";

export function describeTerms({ format, rules }: Season): string {
  const length = format === "wildCard" ? "Wild-card entry" : `${SCHEDULES[format].length} games`;
  return `${length} · ${rules.innings} innings${rules.designatedHitter ? " · DH" : ""}`;
}

export function describeRecord(season: Season, club: number): string {
  const { wins, losses } = standingOf(season, club);
  return `${wins}–${losses}`;
}

function describePlace(season: Season): string {
  const division = DIVISIONS.findIndex(({ clubs }) => clubs.includes(season.club));
  const place = standings(season)[division].findIndex(({ club }) => club === season.club) + 1;
  const record = describeRecord(season, season.club);
  return `${record}, ${ordinal(place)} in the ${DIVISIONS[division].name} Division`;
}

export function describeProgress(season: Season): string {
  if (isRegularSeason(season)) return season.day === 0 ? "Opening day" : describePlace(season);
  if (championOf(season) === season.club) return "Champions";
  const series = season.series.findLast(({ clubs }) => clubs.includes(season.club));
  if (!series) return `Missed the post-season: ${describePlace(season)}`;
  const round = ROUNDS[series.round].name.toLowerCase();
  return isInContention(season) ? `In the ${round}` : `Lost the ${round}`;
}

export function describeSeries(season: Season, series: Series): string {
  const wins = winsIn(series);
  const [most, least] = [Math.max(...wins), Math.min(...wins)];
  if (most === 0) return `Best of ${ROUNDS[series.round].hosts.length}`;
  if (most === least) return `Level at ${most}–${least}`;
  const { name } = teamsOf(season)[series.clubs[wins.indexOf(most)]];
  return `${name} ${winnerOf(series) === null ? "lead" : "win"} ${most}–${least}`;
}

export function describeWhereLeft(book: Book, { home }: Fixture): string {
  if (book.final) return "Final";
  const half = book.batting === home ? "bottom" : "top";
  return `Left in the ${half} of the ${ordinal(book.inning)}`;
}
