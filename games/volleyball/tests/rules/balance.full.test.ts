import { simulate } from "fieldhouse/rules";
import { describe, expect, it } from "vitest";
import { volleyball } from "../../rules/game.ts";
import { STAGES } from "./scrimmage.ts";
import { masher, newcomer, oneTrick, winShare } from "./styles.ts";

const play = (bots, stage, matches, perSide = 1) =>
  simulate(volleyball, { bots, options: { stage }, perSide }, matches, 1);

describe("over 200 matches", () => {
  it.each([["normal", "easy"], ["hard", "normal"]])(
    "%s beats %s at least 75%% of the time",
    (...bots) => {
      const { wins, unfinished } = play(bots, STAGES[0], 200);
      expect(wins[0]).toBeGreaterThanOrEqual(150);
      expect(unfinished).toBe(0);
    },
  );

  it("two normal bots split the wins, in rallies that cross at least 3 times", () => {
    const { wins, unfinished, stats } = play(["normal", "normal"], STAGES[0], 200);
    expect(Math.min(...wins)).toBeGreaterThanOrEqual(80);
    expect(stats.medianRallyCrossings).toBeGreaterThanOrEqual(3);
    expect(unfinished).toBe(0);
  });
});

describe.each(STAGES)("on the %s", (stage) => {
  it("the levels keep their order from the other end too", () => {
    expect(play(["easy", "normal"], stage, 24).wins[1]).toBeGreaterThanOrEqual(18);
    expect(play(["normal", "hard"], stage, 24).wins[1]).toBeGreaterThanOrEqual(18);
  });

  it("every match finishes, whoever plays and however many", () => {
    for (const bot of ["idle", "random", "easy", "normal", "hard"]) {
      for (const perSide of [1, 2, 4]) {
        expect(play([bot, bot], stage, 2, perSide).unfinished).toBe(0);
      }
    }
  });

  it("a newcomer who only runs and taps has a fair chance against the easy bot", () => {
    expect(winShare(newcomer, "easy", stage, 30)).toBeGreaterThan(0.4);
  });

  it("hammering the buttons on one spot loses to the normal bot", () => {
    for (const depth of [0, 2, 4.5]) {
      expect(winShare(masher(depth, { aimX: 1 }), "normal", stage, 10)).toBeLessThan(0.35);
    }
  });

  it("no one aim lifts a normal bot over a hard one", () => {
    for (const [aimX, aimY] of [[1, 0], [-0.5, -1], [0.75, 0.75]]) {
      expect(winShare(oneTrick("normal", { aimX, aimY }), "hard", stage, 20)).toBeLessThan(0.35);
    }
  });
});
