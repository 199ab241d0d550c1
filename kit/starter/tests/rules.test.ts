import { simulate } from "fieldhouse/rules";
import { padWith, playScripted, REACTION_TICKS, winsOf } from "fieldhouse/testing";
import assert from "node:assert/strict";
import { test } from "node:test";
import { card } from "../card.ts";
import { game } from "../rules/game.ts";

test("a left thumb moves, and a right thumb barges", () => {
  const finger = { id: 0, x: 0, y: 0, dx: 0, dy: 0, ageMs: 0, lifted: false };
  const pad = padWith({
    pointers: [{ ...finger, half: "left", dy: 1 }, { ...finger, half: "right" }],
  });
  assert.deepEqual(card.controls.createReader()(pad, "play"), { x: 0, y: 1, barge: true });
});

test("someone who only runs straight ahead goes into the water, and never wins", () => {
  const runner = () => ({ reactionTicks: REACTION_TICKS, decide: () => ({ y: 1 }) });
  assert.equal(winsOf(playScripted(game, { bots: ["easy", "easy"] }, runner, 10)), 0);
});

for (const bots of [["hard", "normal"], ["normal", "easy"]] as const) {
  test(`the ${bots[0]} bot beats the ${bots[1]} one most of the time`, () => {
    const { wins } = simulate(game, { bots }, 50, 1);
    assert.ok(wins[0] >= 35, `It won ${wins[0]} of 50.`);
  });
}
