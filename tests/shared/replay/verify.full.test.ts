import { test } from "vitest";
import { GAMES } from "../../../games/rules.ts";
import { checkReplays } from "../../../testing/replays.ts";

for (const game of GAMES) {
  test(`${game.card.id}: 100 random matches verify: five to their end, the rest for 30 s`, () =>
    checkReplays(game, 100, (number) => number < 5 ? game.longestSeconds : 30));
}
