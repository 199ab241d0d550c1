import { expect, test } from "vitest";
import { GAMES } from "../../../shared/games/registry.ts";
import { findDivergence } from "../../../shared/replay/verify.ts";
import { DASH, meddle, record, scriptOf } from "./recorded.ts";
import { expectChangedInputCaught, expectRandomMatchesVerify } from "./random-matches.ts";

const recorded = record(DASH, { meddle });

test("a match with commands and tuning changes verifies", async () => {
  expect(findDivergence(await scriptOf(DASH, recorded))).toBeNull();
});

test.each(["input", "command", "tuning"])("it does not with one %s left out", async (kind) => {
  const script = await scriptOf(DASH, recorded);
  const { changes } = script.replay.keyframes[1];
  changes.splice(changes.findIndex((change) => change.kind === kind), 1);
  expect(findDivergence(script)).toEqual({ tick: 120, field: expect.stringMatching(/^state\./) });
});

test("it does not with another seed, or a better score", async () => {
  expect(findDivergence(await scriptOf(DASH, recorded, { seed: 2 })).field).toMatch(/^secret\./);
  const outcome = { ...recorded.details.outcome, scores: [9, 0] };
  expect(findDivergence(await scriptOf(DASH, recorded, { outcome })).field).toBe("outcome");
});

test("a result cannot be claimed for a match that stopped early", async () => {
  const { outcome } = recorded.details;
  const script = await scriptOf(DASH, record(DASH, { ticks: 100 }), { outcome });
  expect(findDivergence(script)).toEqual({ tick: 100, field: "outcome" });
});

for (const game of GAMES) {
  test(`${game.card.id}: the openings of 10 random matches verify`, () =>
    expectRandomMatchesVerify(game, 10, () => 10));
  test(`${game.card.id}: a match with one changed input does not`, () =>
    expectChangedInputCaught(game));
}
