import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/registry.ts";
import { conformance } from "../../testing/index.ts";

for (const game of GAMES) conformance(game, { test });

test.each(GAMES)("$card.id offers at least two presets", ({ presets }) => {
  expect(presets.length).toBeGreaterThanOrEqual(2);
});
