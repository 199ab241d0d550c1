import { createBotMatch, simulate } from "fieldhouse/rules";
import { describe, expect, test } from "vitest";
import { card } from "../../card.ts";
import { trampoline } from "../../rules/game.ts";
import { ENCORE_TICKS, SHOW_SECONDS } from "../../rules/show.ts";
import { rehearse } from "./rehearsal.ts";

const outcomeOf = (show) => trampoline.outcome(show.world.state, show.setup);

describe("one seed", () => {
  test("deals each side the same arrows, whoever dances first; another seed does not", () => {
    const show = rehearse({ sides: 2, seed: 7 });
    const first = show.dance(40, 0);
    show.acts[1].score = show.acts[1].streak = 0;
    expect(show.dance(40, 1)).toEqual(first);
    expect(rehearse({ seed: 7 }).dance(40)).toEqual(first);
    expect(rehearse({ seed: 8 }).dance(40)).not.toEqual(first);
  });

  test("gives a performer the very same run alone as beside any others", () => {
    const runBeside = (...others) => {
      const match = createBotMatch(trampoline, { bots: ["hard", ...others] }, 3);
      // An encore would cut the run short, which is the one thing that rivals can do.
      for (const act of match.world.state.acts.slice(1)) act.score = 1e6;
      for (let tick = 0; tick < 4000; tick++) match.step();
      const { acts: [act], props } = match.world.state;
      return { act, props };
    };
    const alone = runBeside();
    expect(alone.act.dance.matched).toBeGreaterThan(50);
    expect(alone.act.counts.pickups).toBeGreaterThan(0);
    expect(runBeside("easy", "hard", "random")).toEqual(alone);
  });
});

describe("side by side", () => {
  /** The second of two sides has fallen. */
  function afterFall(scores) {
    const show = rehearse({ sides: 2 });
    show.acts.forEach((act, side) => act.score = scores[side]);
    show.put({ y: 0 }, 1);
    show.step();
    return show;
  }

  test("the best score wins, not the last to fall", () => {
    const show = afterFall([5, 900]);
    show.hover(2 * ENCORE_TICKS);
    expect(outcomeOf(show)).toBeNull();
    show.put({ y: 0 });
    show.until(() => outcomeOf(show));
    expect(outcomeOf(show)).toEqual({ ranks: [1, 0], scores: [5, 900], unit: "points" });
  });

  test("a leader who is left alone takes a bow after a short encore", () => {
    const show = afterFall([900, 5]);
    show.hover(ENCORE_TICKS - 1);
    expect(show.performer.phase).toBe("flying");
    show.hover(1);
    expect(show.performer.phase).toBe("bowing");
    show.until(() => outcomeOf(show));
    expect(outcomeOf(show).ranks).toEqual([0, 1]);
  });

  test("someone who has fallen can cheer, and do nothing else", () => {
    const show = afterFall([0, 5]);
    const before = structuredClone(show.acts[1]);
    expect(trampoline.cue(show.world.state, 1, show.setup).mode).toBe("cheer");
    show.run(5, {}, { hold: true, pull: 1, steer: 1, swipe: 3 });
    expect(show.acts[1]).toEqual({ ...before, counts: { ...before.counts, cheers: 1 } });
  });
});

test("the curtain ends even a faultless run", () => {
  const show = rehearse();
  show.hover(SHOW_SECONDS * 60 + 1);
  expect(show.performer.phase).toBe("bowing");
});

test.each(["idle", "hold", "tap"])("a player who does no more than %s is out in seconds", (bot) => {
  const { medianSeconds, unfinished } = simulate(trampoline, { bots: [bot] }, 3, 1);
  expect(unfinished).toBe(0);
  expect(medianSeconds).toBeLessThan(20);
});

test("solo and the daily challenge are for one, each with its board; side by side is for 2 to 4", () => {
  const sides = ["solo", "daily", "versus"].map((mode) => card.seating({ mode }).sides);
  expect(sides).toEqual([{ min: 1, max: 1 }, { min: 1, max: 1 }, { min: 2, max: 4 }]);
  expect(card.boards.map(({ options, daily }) => [options.mode, Boolean(daily)]))
    .toEqual([["solo", false], ["daily", true]]);
});
