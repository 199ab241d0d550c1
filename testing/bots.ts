import { tryReadings } from "../shared/check/trial.ts";
import { optionsFrom } from "../shared/sim/card.ts";
import { BOT_LEVELS, type Game } from "../shared/sim/game.ts";
import { type Contest, createBotMatch } from "../shared/sim/simulate.ts";
import { ticksIn } from "../shared/sim/time.ts";
import { inTurn, smallestContest } from "./contests.ts";
import { fail, play, within } from "./playing.ts";

const READING_TICKS = ticksIn(5);

/** Every match that counts for something. A practice mode may go on for ever. */
function contestsThatCount(game: Game): Contest[] {
  const { card } = game;
  const seated = (contest: Omit<Contest, "bots">, end: "min" | "max"): Contest => {
    const options = optionsFrom(card, contest.options);
    const { sides, perSide } = card.seating(options);
    return { ...contest, options, bots: inTurn(["normal"], sides[end]), perSide: perSide[end] };
  };
  const cup = { options: { ...card.versus, ...card.cup?.options }, tuning: card.cup?.tuning };
  return [
    ...BOT_LEVELS.map((level) => smallestContest(game, level)),
    seated(cup, "max"),
    ...card.boards.map(({ options }) => seated({ options }, "min")),
  ];
}

export function checkBotsFinish(game: Game): void {
  for (const contest of contestsThatCount(game)) {
    const match = createBotMatch(game, contest, 1);
    const { setup, world } = match;
    const tally = game.tally?.();
    play(match, ticksIn(game.longestSeconds), () => {
      tally?.watch?.(world.state, setup);
      if (world.tick % READING_TICKS === 0) tryReadings(game, setup, world);
    });
    within(match, () => {
      if (!match.outcome()) {
        const limit = `game.longestSeconds, ${game.longestSeconds}`;
        fail(game, `A match of ${contest.bots[0]} bots has no outcome() after ${limit}.`);
      }
      tryReadings(game, setup, world);
      tally?.finish(world.state, setup);
      tally?.report();
    });
  }
}
