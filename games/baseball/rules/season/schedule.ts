/** Who meets whom on each day. Stored seasons hold only scores, so this must never change. */

import { CLUBS } from "../teams/clubs.ts";
import type { Format, Pairing } from "./season.ts";

const EVERYONE = [...CLUBS.keys()];

export const DIVISIONS = [
  { name: "Sunrise", clubs: EVERYONE.filter((club) => club % 2 === 0) },
  { name: "Sunset", clubs: EVERYONE.filter((club) => club % 2 === 1) },
] as const;

const GAMES_IN_SERIES = 3;
const SERIES_IN_HALF = 27;

/** The circle method: one club stays put while the rest turn, and home and away alternate. */
function roundRobin(clubs: readonly number[]): Pairing[][] {
  const turning = clubs.length - 1;
  return Array.from(
    { length: turning },
    (_, round) =>
      Array.from({ length: clubs.length / 2 }, (_, step): Pairing => {
        const one = clubs[(round + step) % turning];
        const other = clubs[step === 0 ? turning : (round - step + turning) % turning];
        return (step || round) % 2 === 0 ? [one, other] : [other, one];
      }),
  );
}

function returnMatches(day: Pairing[]): Pairing[] {
  return day.map(([away, home]) => [home, away]);
}

/** Each half meets every club, then the division's rivals again; the second swaps the grounds. */
function fullSchedule(): Pairing[][] {
  const [first, second] = DIVISIONS.map(({ clubs }) => roundRobin(clubs));
  const rivals = first.map((day, round) => [...day, ...second[round]]);
  const half = [...roundRobin(EVERYONE), ...rivals, ...rivals].slice(0, SERIES_IN_HALF);
  return [...half, ...half.map(returnMatches)].flatMap((day) => Array(GAMES_IN_SERIES).fill(day));
}

/** By day. Every club plays on every day. */
export const SCHEDULES: Readonly<Record<Format, readonly Pairing[][]>> = {
  short: roundRobin(EVERYONE),
  full: fullSchedule(),
  wildCard: [],
};

/** A club's games in the regular season, by day. */
export function scheduleOf(format: Format, club: number): Pairing[] {
  return SCHEDULES[format].map((day) => day.find((pairing) => pairing.includes(club))!);
}

export function opponentIn(clubs: readonly [number, number], club: number): number {
  return clubs[1 - clubs.indexOf(club)];
}
