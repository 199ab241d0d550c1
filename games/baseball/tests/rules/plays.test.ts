import { createRandom, percentile, pick, TICK } from "fieldhouse/rules";
import { describe, expect, test } from "vitest";
import { BASE_PATH, HOME } from "../../rules/field.ts";
import { battedBall, exampleOf, findPlay } from "../../rules/inspection/examples.ts";
import { perform, rehearse } from "../../rules/inspection/rehearsal.ts";
import { describeCommand } from "../../rules/inspection/words.ts";
import { choosePlay, PLAYS } from "../../rules/plays/library.ts";
import { planPlay, resultOf } from "../../rules/plays/plan.ts";
import { runTo } from "../../rules/plays/running.ts";
import { OUT } from "../../rules/scorebook/scoring.ts";
import { createActors, runQueue } from "../../rules/sequencer/sequencer.ts";
import { tuning } from "../../rules/tuning.ts";
import { TUNING } from "./ballgame.ts";
import { refereePlay } from "./referee.ts";

const example = (name, seed = 1) => exampleOf(findPlay(name), seed);
const withSituation = ({ forecast }, changes) => (
  { ...forecast, situation: { ...forecast.situation, ...changes } }
);

describe("the library", () => {
  test("has at least 40 kinds of play, each with its own name", () => {
    expect(PLAYS.length).toBeGreaterThanOrEqual(40);
    expect(new Set(PLAYS.map(({ name }) => name)).size).toBe(PLAYS.length);
  });

  test.each(PLAYS.map(({ name }) => name))("%s occurs, and is seen as it is called", (name) => {
    expect(refereePlay(example(name))).toEqual([]);
  });

  test("the referee objects to an out that the runner beat", () => {
    const plan = example("ground-out-short");
    const [batter] = plan.runs;
    expect(
      refereePlay({ ...plan, runs: plan.runs.with(0, { ...batter, outAt: batter.arrive + 2 }) }),
    )
      .toContain("out, though the runner got there first");
  });

  test("a play does not fit if the ball cannot be there in time", () => {
    const plan = example("double-play-6-4-3");
    const runners = plan.forecast.situation.runners.with(0, 12);
    expect(planPlay(plan.play, withSituation(plan, { runners }))).toBeNull();
  });

  test("a run that scores on a double play does not count if the force is the third out", () => {
    const plan = example("double-play-6-4-3");
    const [batter, first] = plan.forecast.situation.runners;
    const runners = [batter, first, 0, 12];
    const ends = (outs) =>
      resultOf(planPlay(plan.play, withSituation(plan, { runners, outs }))).ends;
    expect(ends(0)).toEqual([OUT, OUT, 0, HOME]);
    expect(ends(1)).toEqual([OUT, OUT, 0, 0]);
  });

  test("a sacrifice bunt gives up the batter and moves a runner up", () => {
    const { credit, ends } = resultOf(example("sacrifice-bunt"));
    expect([credit, ends[0]]).toEqual(["sacrificeBunt", OUT]);
    expect(ends.some((end, from) => from > 0 && end === from + 1)).toBe(true);
  });

  test("at the ends of the tuning's ranges, every hit finds a play that ends", () => {
    const random = createRandom(5);
    for (let ball = 0; ball < 400; ball++) {
      const extreme = Object.fromEntries(
        Object.entries(tuning).map(([name, { min, max }]) => [name, pick(random, [min, max])]),
      );
      const plan = choosePlay(battedBall(random, ball % 24, extreme), extreme.errors, random);
      expect(perform(plan, () => {}).at(-1).command.do).toBe("report");
    }
  });
});

describe("the pace", () => {
  test("an average batter sprints at 27 ft/s and reaches first in 4.3 s", () => {
    const plan = example("line-single");
    const runners = plan.forecast.situation.runners.with(0, TUNING.runSpeed);
    const forecast = withSituation(plan, { runners });
    const { frames } = rehearse({
      ...plan,
      forecast,
      runs: plan.runs.with(0, runTo(forecast, 0, 1)),
    });
    const arrives = frames.findIndex(({ runners }) => runners[0].along >= Math.fround(BASE_PATH));
    expect(arrives * TICK).toBeCloseTo(4.3, 1);
    expect(frames[arrives - 1].runners[0].speed / 0.3048).toBeCloseTo(27, 1);
  });

  test("a double play takes 3.5 to 4.5 s", () => {
    const seconds = Array.from({ length: 30 }, (_, seed) => {
      const log = perform(example("double-play-6-4-3", seed), () => {});
      return log.findLast(({ command }) => command.do === "retire").tick * TICK;
    });
    expect(percentile(seconds, 0.1)).toBeGreaterThan(3.5);
    expect(percentile(seconds, 0.9)).toBeLessThan(4.5);
  });
});

describe("the sequencer", () => {
  test("runs commands that do not wait on one tick, and holds the queue for a delay", () => {
    const { situation } = example("line-single").forecast;
    const actors = createActors([true, false, false, false]);
    const cursor = { place: 0, clock: 0 };
    const queue = [
      { to: "fielders", do: "faceBall", fielder: 5 },
      { to: "camera", do: "zoom", fov: 10 },
      { to: "queue", do: "delay", until: 3 },
      { to: "runners", do: "advance", runner: 0, base: 1, short: 0 },
      { to: "umpire", do: "report", call: "" },
    ];
    const tick = () => runQueue(queue, cursor, actors, situation);
    expect(tick()).toBe(false);
    expect([actors.fielders[5].task, actors.camera.toFov]).toEqual(["watch", 10]);
    expect([tick(), tick(), actors.runners[0].status]).toEqual([false, false, "holding"]);
    expect([tick(), actors.runners[0].status]).toEqual([true, "running"]);
  });

  test("holds the queue until the shortstop really has the ball", () => {
    const { log, frames } = rehearse(example("ground-out-short"));
    const wait = log.findIndex(({ command }) =>
      describeCommand(command) === "wait until the shortstop has the ball"
    );
    const taken = frames.findIndex(({ ball }) => ball.mode === "held");
    expect(log[wait].tick).toBeLessThan(taken);
    expect(log[wait + 1].tick).toBe(taken + 1);
  });
});
