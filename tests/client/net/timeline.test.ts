import { expect, test } from "vitest";
import { Timeline } from "../../../client/net/timeline.ts";
import { airHockey } from "../../../games/air-hockey/rules/game.ts";
import { createWorld, publicWorld } from "../../../shared/sim/simulation.ts";

test("a late press that the server moves onto a later press's tick is not lost with that one", () => {
  const setup = { sides: [0, 1], options: {} };
  const timeline = new Timeline(airHockey, setup);
  timeline.addSnapshot(publicWorld(airHockey, createWorld(airHockey, setup, 1)));
  const moves = [[10, 14, 1], [12, 15, 0], [14, 16, 1]];
  for (const [stamp, , sample] of moves) timeline.setSample(0, stamp, sample);
  for (const move of moves) timeline.moveSample(0, ...move);
  const heldOn = (tick) => timeline.worldAt(tick + 1).held[0];
  expect([10, 12, 14, 15, 16].map(heldOn)).toEqual([0, 0, 1, 0, 1]);
});
