import { expect, test } from "vitest";
import { STEPS } from "./guide.ts";

test("the manual's game is three files and two registries, in under 200 lines", () => {
  expect([...new Set(STEPS.map(({ path }) => path))]).toEqual([
    "shared/games/sumo/card.ts",
    "shared/games/sumo/game.ts",
    "client/games/sumo/client.tsx",
    "shared/games/registry.ts",
    "client/games/registry.ts",
  ]);
  const lines = STEPS.map(({ code }) => code).join("").trimEnd().split("\n");
  expect(lines.length).toBeLessThan(200);
});
