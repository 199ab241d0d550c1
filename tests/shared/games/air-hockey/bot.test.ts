import { expect, test } from "vitest";
import { airHockey } from "../../../../shared/games/air-hockey/game.ts";
import { createRandom } from "../../../../shared/sim/random.ts";
import { createBotMatch } from "../../../../shared/sim/simulate.ts";
import { ticksIn } from "../../../../shared/sim/time.ts";
import { createNewcomer } from "./newcomer.ts";

/** How many of `matches` a scripted player in seat 0 wins. */
function winsAgainst(level, matches, createPlayer) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const match = createBotMatch(airHockey, { bots: ["idle", level] }, seed);
    match.bots[0] = createPlayer(seed);
    while (!match.outcome() && match.world.tick < ticksIn(airHockey.longestSeconds)) match.step();
    if (match.outcome()?.ranks[0] === 0) wins++;
  }
  return wins;
}

test("a newcomer beats the easy bot in most matches, and the hard bot in few", () => {
  const newcomer = (seed) => createNewcomer(0, createRandom(seed));
  expect(winsAgainst("easy", 20, newcomer)).toBeGreaterThanOrEqual(16);
  expect(winsAgainst("hard", 10, newcomer)).toBeLessThanOrEqual(2);
});

test.each([[5, 1], [10, 2], [30, 6], [20, 20], [25, 20], [30, 15]])(
  "holding for %d ticks and resting for %d, without looking, loses to the normal bot",
  (down, up) => {
    const decide = ({ tick }) => ({ shoot: tick % (down + up) < down });
    expect(winsAgainst("normal", 5, () => ({ reactionTicks: 0, decide }))).toBeLessThanOrEqual(1);
  },
);
