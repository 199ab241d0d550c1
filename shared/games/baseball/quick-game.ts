/**
 * A whole game between bots, with no ticks. It uses the same pitches, swings, plays and rules as a
 * match, and draws the same random numbers, so for one seed the two give the same box score.
 */

import type { BotLevel } from "../../sim/game.ts";
import { createRandom, type Random } from "../../sim/random.ts";
import { tuningFrom } from "../../sim/tuning.ts";
import { chooseSwing, wantsToBunt } from "./bots/batting.ts";
import { manage } from "./bots/manager.ts";
import { choosePitch } from "./bots/pitching.ts";
import { callPitch, throwPitch } from "./duel/pitch.ts";
import { judgeBunt, judgeSwing, offersAtBunt } from "./duel/swing.ts";
import { intentOf } from "./input.ts";
import { forecastHit } from "./plays/forecast.ts";
import { choosePlay } from "./plays/library.ts";
import { type Plan, resultOf } from "./plays/plan.ts";
import { physicsOf, situationOf } from "./plays/situation.ts";
import type { Book } from "./rules/book.ts";
import { makeChange } from "./rules/lineup.ts";
import { currentBatter, currentPitcher, currentTiredness } from "./rules/matchup.ts";
import { changeSides, firstBook, scorePitch, scorePlay } from "./rules/scoring.ts";
import type { Fixture } from "./sheet.ts";
import { type Tuning, tuning as tuningTable } from "./tuning.ts";

export interface QuickOptions {
  /** By side. */
  levels?: readonly BotLevel[];
  tuning?: Tuning;
  /** Told of each batted ball. */
  onPlay?(plan: Plan): void;
}

interface Dice {
  game: Random;
  /** By side. */
  bots: Random[];
}

const DEFAULTS: Required<QuickOptions> = {
  levels: ["normal", "normal"],
  tuning: tuningFrom<Tuning>(tuningTable),
  onPlay() {},
};

function playPitch(
  fixture: Fixture,
  book: Book,
  dice: Dice,
  options: Required<QuickOptions>,
): void {
  const { levels, tuning } = options;
  const { batting } = book;
  const pitcher = currentPitcher(fixture, book);
  const batter = currentBatter(fixture, book);
  const choice = choosePitch(levels[1 - batting], pitcher, book, dice.bots[1 - batting]);
  const tired = currentTiredness(fixture, book, tuning);
  const pitch = throwPitch(intentOf(choice, pitcher.pitches), pitcher, tired, tuning, dice.game);

  const bunting = wantsToBunt(book);
  const swing = bunting
    ? null
    : chooseSwing(levels[batting], pitch, book, tuning, dice.bots[batting]);
  if (!swing && !(bunting && offersAtBunt(pitch))) {
    scorePitch(fixture, book, callPitch(pitch, batter.hand));
    return;
  }
  const hit = swing
    ? judgeSwing(swing, pitch, batter, tuning, dice.game)
    : judgeBunt(0, pitch, tuning, dice.game);
  if (!hit) {
    scorePitch(fixture, book, "miss");
    return;
  }
  const forecast = forecastHit(hit, situationOf(fixture, book, physicsOf(tuning)));
  const plan = choosePlay(forecast, tuning.errors, dice.game);
  options.onPlay(plan);
  scorePlay(fixture, book, resultOf(plan), hit.bunt);
}

/** Plays to the end, from `fixture.resume` if there is one. `boxScore` reads the result. */
export function quickGame(fixture: Fixture, seed: number, options: QuickOptions = {}): Book {
  const settings = { ...DEFAULTS, ...options };
  const dice = { game: createRandom(seed), bots: [createRandom(seed, 1), createRandom(seed, 2)] };
  const book = firstBook(fixture);
  while (!book.final) {
    if (book.outs === 3) changeSides(fixture, book);
    for (const side of [0, 1]) {
      const change = manage(fixture, book, side, settings.tuning);
      if (change) makeChange(book, side, change);
    }
    playPitch(fixture, book, dice, settings);
  }
  return book;
}
