import { simulate } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { trampoline } from "../../rules/game.ts";

const RUNS = 200;
const SEEDS = [1, 20270103];

test.each(
  SEEDS.flatMap((
    seed,
  ) => [["hard", "normal", seed], ["normal", "easy", seed], ["easy", "idle", seed]]),
)(
  "%s beats %s in at least three runs of four, and every run ends (seed %i)",
  (better, worse, seed) => {
    const { wins, unfinished, stats } = simulate(trampoline, { bots: [better, worse] }, RUNS, seed);
    expect(wins[0]).toBeGreaterThanOrEqual(0.75 * RUNS);
    expect(unfinished).toBe(0);
    expect(stats.runsEnded).toEqual([RUNS, RUNS]);
  },
);

test.each(SEEDS)("a normal bot's median run lasts one to three minutes (seed %i)", (seed) => {
  const alone = simulate(trampoline, { bots: ["normal"], options: { mode: "solo" } }, RUNS, seed);
  const paired = simulate(trampoline, { bots: ["normal", "normal"] }, RUNS, seed);
  const runs = [alone, paired].flatMap(({ stats }) => stats.medianRunSeconds);
  for (const seconds of [...runs, paired.medianSeconds]) {
    expect(seconds).toBeGreaterThanOrEqual(60);
    expect(seconds).toBeLessThanOrEqual(180);
  }
  expect(alone.stats.runsEndedByCurtain).toEqual([0]);
});
