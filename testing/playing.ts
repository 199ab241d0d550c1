/** Plays the checks' matches, and words what goes wrong in them. */

import { describeSetup } from "../shared/check/setups.ts";
import { thrownBy } from "../shared/check/schema.ts";
import type { Command, Game } from "../shared/sim/game.ts";
import type { Match } from "../shared/sim/match.ts";
import { findDifference } from "../shared/sim/misfit.ts";
import { GameMistake } from "../shared/sim/mistake.ts";
import { type Contest, createBotMatch } from "../shared/sim/simulate.ts";
import type { World } from "../shared/sim/simulation.ts";
import { changesIn } from "../shared/sim/tuning.ts";
import { quoted } from "../shared/sim/wording.ts";
import { TICKS } from "./contests.ts";

export function fail(game: Game, mistake: string): never {
  throw new GameMistake(game.card.id, [mistake]);
}

/** Such as "seats 1 v 1, stage=moon, tuned to gravity=2". */
function describeMatch({ game, setup, world }: Match): string {
  const changes = Object.entries(changesIn(game.tuning, world.tuning))
    .map(([name, value]) => `${name}=${value}`);
  return describeSetup(setup) + (changes.length > 0 ? `, tuned to ${changes.join(", ")}` : "");
}

/** Whatever `work` throws becomes a mistake that says which match it was. */
export function within<Result>(match: Match, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const thrown = thrownBy(`On tick ${match.world.tick}, the game`, cause);
    const mistake = cause instanceof GameMistake
      ? cause
      : new GameMistake(match.game.card.id, [thrown], { cause });
    throw mistake.during(describeMatch(match));
  }
}

/** Steps to `lastTick`, or to the end. `afterStep` is told whether clients need the new state. */
export function play(match: Match, lastTick: number, afterStep?: (needed: boolean) => void): void {
  within(match, () => {
    while (match.world.tick < lastTick && !match.outcome()) {
      const needed = match.step();
      afterStep?.(needed);
    }
  });
}

export interface Follower {
  /** Given the world before a step, and what goes into that step. */
  before(world: World, samples: readonly number[], commands: readonly Command[]): void;
  after(world: World, needed: boolean): void;
}

/** Plays a contest, with a follower that takes each of its steps in some other way. */
export function follow(game: Game, contest: Contest, begin: (match: Match) => Follower): void {
  const match = createBotMatch(game, contest, 11, {
    beforeStep: (...step) => follower.before(...step),
  });
  const follower = begin(match);
  play(match, TICKS, (needed) => follower.after(match.world, needed));
}

/** Such as "On tick 40, state.ball.x is 1.5 on a client, but 2"; null if the states are the same. */
export function describeDivergence(
  game: Game,
  ours: World,
  where: string,
  theirs: World,
): string | null {
  const start = `On tick ${theirs.tick},`;
  if (ours.tick !== theirs.tick) {
    return `${start} the tick is ${ours.tick} ${where}, but ${theirs.tick}`;
  }
  const found = findDifference(game.state, ours.state, theirs.state);
  return found &&
    `${start} state${found.path} is ${quoted(found.ours)} ${where}, but ${quoted(found.theirs)}`;
}
