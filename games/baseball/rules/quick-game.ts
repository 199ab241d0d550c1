/**
 * A whole game between bots, with no ticks. It uses the same pitches, swings, plays and rules as a
 * match, and draws the same random numbers, so for one seed the two give the same box score.
 */

import { type BotLevel, createRandom, type Random } from "fieldhouse/rules";
import { chooseSwing, wantsToBunt } from "./bots/batting.ts";
import { manage } from "./bots/manager.ts";
import { choosePitch } from "./bots/pitching.ts";
import { type Scouting, startScouting, studyBatter, studyPitcher } from "./bots/scouting.ts";
import { callPitch, throwPitch } from "./duel/pitch.ts";
import { judgeBunt, judgeSwing, offersAtBunt } from "./duel/swing.ts";
import { intentOf } from "./input.ts";
import { forecastHit } from "./plays/forecast.ts";
import { choosePlay } from "./plays/library.ts";
import { type Plan, resultOf } from "./plays/plan.ts";
import { physicsOf, situationOf } from "./plays/situation.ts";
import type { Book } from "./scorebook/book.ts";
import { makeChange } from "./scorebook/lineup.ts";
import { currentBatter, currentPitcher, currentTiredness } from "./scorebook/matchup.ts";
import { changeSides, firstBook, scorePitch, scorePlay } from "./scorebook/scoring.ts";
import type { Fixture } from "./sheet.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

export interface QuickOptions {
  /** By side. */
  levels?: readonly BotLevel[];
  tuning?: Tuning;
  /** Told of each batted ball. */
  onPlay?(plan: Plan): void;
}

interface Mind {
  level: BotLevel;
  random: Random;
  scouting: Scouting;
}

const DEFAULTS: Required<QuickOptions> = {
  levels: ["normal", "normal"],
  tuning: DEFAULT_TUNING,
  onPlay() {},
};

function playPitch(
  fixture: Fixture,
  book: Book,
  random: Random,
  minds: readonly Mind[],
  options: Required<QuickOptions>,
): void {
  const { tuning } = options;
  const [plate, mound] = [minds[book.batting], minds[1 - book.batting]];
  const pitcher = currentPitcher(fixture, book);
  const batter = currentBatter(fixture, book);
  const choice = choosePitch(mound.level, mound.scouting, pitcher, book, mound.random);
  const tired = currentTiredness(fixture, book, tuning);
  const pitch = throwPitch(intentOf(choice, pitcher.pitches), pitcher, tired, tuning, random);

  const bunting = wantsToBunt(book);
  const swing = bunting
    ? null
    : chooseSwing(plate.level, plate.scouting, pitch, book, tuning, plate.random);
  const offered = swing !== null || (bunting && offersAtBunt(pitch));
  studyPitcher(plate.scouting, pitch.type);
  studyBatter(mound.scouting, offered);
  if (!offered) {
    scorePitch(fixture, book, callPitch(pitch, batter.hand));
    return;
  }
  const hit = swing
    ? judgeSwing(swing, pitch, batter, tuning, random)
    : judgeBunt(0, pitch, tuning, random);
  if (!hit) {
    scorePitch(fixture, book, "miss");
    return;
  }
  const forecast = forecastHit(hit, situationOf(fixture, book, physicsOf(tuning)));
  const plan = choosePlay(forecast, tuning.errors, random);
  options.onPlay(plan);
  scorePlay(fixture, book, resultOf(plan), hit.bunt);
}

/** Plays to the end, from `fixture.resume` if there is one. `boxScore` reads the result. */
export function quickGame(fixture: Fixture, seed: number, options: QuickOptions = {}): Book {
  const settings = { ...DEFAULTS, ...options };
  const random = createRandom(seed);
  const minds = settings.levels.map((level, side) => (
    { level, random: createRandom(seed, side + 1), scouting: startScouting() }
  ));
  const book = firstBook(fixture);
  while (!book.final) {
    if (book.outs === 3) changeSides(fixture, book);
    for (const side of [0, 1]) {
      const change = manage(fixture, book, side, settings.tuning);
      if (change) makeChange(book, side, change);
    }
    playPitch(fixture, book, random, minds, settings);
  }
  return book;
}
