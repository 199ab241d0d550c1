import { expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { conformance } from "../../testing/index.ts";

for (const game of GAMES) conformance(game, { test });

test.each(GAMES)("$card.id offers at least two presets", ({ presets }) => {
  expect(presets.length).toBeGreaterThanOrEqual(2);
});
