import { simulate } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { COURSES } from "../../rules/courses.ts";
import { rowing } from "../../rules/game.ts";

const RACES = 200;
const courses = Object.keys(COURSES);
const ladder = courses.flatMap((
  course,
) => [["normal", "easy", course], ["hard", "normal", course]]);

test.each(ladder)("%s beats %s in 75% of races on %s, and both finish", (better, worse, course) => {
  const { wins, stats } = simulate(
    rowing,
    { bots: [worse, better], options: { course } },
    RACES,
    1,
  );
  expect(wins[1]).toBeGreaterThanOrEqual(0.75 * RACES);
  expect(stats.crews.map(({ didNotFinish }) => didNotFinish)).toEqual([0, 0]);
});

test.each(courses)("four crews that jostle all finish %s", (course) => {
  const bots = ["hard", "easy", "hard", "normal"];
  const { stats } = simulate(rowing, { bots, options: { course } }, 25, 1);
  expect(stats.crews.map(({ didNotFinish }) => didNotFinish)).toEqual([0, 0, 0, 0]);
  expect(stats.crews.some(({ bumpsPerRace }) => bumpsPerRace > 0)).toBe(true);
});
