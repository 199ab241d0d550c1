import { expect, test } from "vitest";
import { findDivergence } from "../../../shared/replay/verify.ts";
import { DASH, meddle, record, scriptOf } from "./recorded.ts";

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

test("a list that has grown is blamed, and not the field that follows it", async () => {
  const growing = {
    ...DASH,
    step(state, tick) {
      DASH.step(state, tick);
      if (tick.number === 59) state.runners.push({ ...state.runners[0] });
    },
  };
  expect(findDivergence(await scriptOf(growing, recorded)))
    .toEqual({ tick: 60, field: "state.runners" });
});
