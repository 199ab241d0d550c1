/** Seeded batted balls, for the play inspector and for tests. */

import { below, between, chance, createRandom, pick, type Random } from "fieldhouse/rules";
import { chooseSwing } from "../bots/batting.ts";
import { choosePitch } from "../bots/pitching.ts";
import { startScouting } from "../bots/scouting.ts";
import { throwPitch } from "../duel/pitch.ts";
import { judgeBunt, judgeSwing } from "../duel/swing.ts";
import { intentOf } from "../input.ts";
import { type Forecast, forecastHit } from "../plays/forecast.ts";
import { choosePlay, PLAYS } from "../plays/library.ts";
import type { Plan } from "../plays/plan.ts";
import type { Play } from "../plays/play.ts";
import { physicsOf, situationOf } from "../plays/situation.ts";
import { battingClub, LINEUP } from "../scorebook/book.ts";
import { openBook } from "../scorebook/lineup.ts";
import { currentBatter, currentPitcher } from "../scorebook/matchup.ts";
import { sheetFor } from "../sheet.ts";
import { TEAMS } from "../teams/league.ts";
import { DEFAULT_TUNING } from "../tuning.ts";

/** Eight ways to fill the bases, with none, one or two out. */
export const BASE_OUT_STATES = 24;
const BUNT_SHARE = 0.06;
/** The rarest plays come up about once in two thousand balls. */
const MOST_TRIES = 100_000;

/**
 * A ball off a bot's bat, between any two teams. The low three bits of `baseOutState` are first,
 * second and third, and the rest the outs.
 */
export function battedBall(
  random: Random,
  baseOutState: number,
  tuning = DEFAULT_TUNING,
): Forecast {
  const sheet = sheetFor(pick(random, TEAMS), pick(random, TEAMS));
  const fixture = { ...sheet, innings: 9, designatedHitter: false };
  const book = openBook(fixture);
  const club = battingClub(book);
  club.due = below(random, LINEUP);
  book.outs = baseOutState >> 3;
  book.bases.forEach((base, index) => {
    if (baseOutState & 1 << index) {
      base.player = club.order[(club.due + LINEUP - 1 - index) % LINEUP];
    }
  });

  const pitcher = currentPitcher(fixture, book);
  const bunts = chance(random, BUNT_SHARE);
  const scouting = startScouting();
  for (;;) {
    const choice = choosePitch("normal", scouting, pitcher, book, random);
    const intent = intentOf(choice, pitcher.pitches);
    const pitch = throwPitch(intent, pitcher, 0, tuning, random);
    const swing = chooseSwing("normal", scouting, pitch, book, tuning, random);
    if (!swing) continue;
    const hit = bunts
      ? judgeBunt(between(random, -1, 1), pitch, tuning, random)
      : judgeSwing(swing, pitch, currentBatter(fixture, book), tuning, random);
    if (hit) return forecastHit(hit, situationOf(fixture, book, physicsOf(tuning)));
  }
}

/** Case and spaces do not matter: "Double Play 6-4-3" is `double-play-6-4-3`. */
export function findPlay(name: string): Play | undefined {
  const wanted = name.trim().toLowerCase().replace(/[\s_]+/g, "-");
  return PLAYS.find((play) => play.name === wanted);
}

/** The first of a seed's batted balls that turns into this play. */
export function exampleOf(play: Play, seed: number): Plan {
  const random = createRandom(seed);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const forecast = battedBall(random, below(random, BASE_OUT_STATES));
    const plan = choosePlay(forecast, DEFAULT_TUNING.errors, random);
    if (plan.play === play) return plan;
  }
  throw new Error(`None of ${MOST_TRIES} batted balls became a ${play.name}.`);
}
