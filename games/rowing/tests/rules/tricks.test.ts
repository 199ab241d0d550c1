import { createBot, TICK, ticksIn } from "fieldhouse/rules";
import { playScripted, winsOf } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { rowing } from "../../rules/game.ts";
import { LEFT } from "../../rules/input.ts";
import { onRim } from "../../rules/keyboard-stick.ts";
import { createMatch, rowFor, steering } from "./crew.ts";

const STROKE_TICKS = 32;

/** Pulls a full stroke on a perfect beat, and leaves all the steering to the partner. */
const metronome = (_match, perMinute) => (seconds, paddle) => {
  const share = ticksIn(seconds) % ticksIn(60 / perMinute) / STROKE_TICKS;
  return share <= 1 ? onRim(paddle, Math.PI * share) : {};
};

/** The share of races that a style wins with a bot partner, over each rate in each seat. */
function winShare(style, rates, level, course) {
  const races = rates.flatMap((rate, seed) =>
    [0, 1].map((own) => {
      const match = createMatch({ course, mode: "race", boats: 2 });
      for (const seat of [1 - own, 2, 3]) {
        match.bots[seat] = createBot(rowing, level, seat, match.setup, seed);
      }
      rowFor(match, rowing.longestSeconds, [null, null].with(own, style(match, rate)));
      return match;
    })
  );
  return winsOf(races) / races.length;
}

test.each([
  [60, "normal", "willow"],
  [36, "normal", "canyon"],
  [36, "hard", "frost"],
])("%i strokes a minute with no steering lose to %s bots on %s", (perMinute, level, course) => {
  const stick = metronome(null, perMinute);
  const script = () => ({ reactionTicks: 0, decide: ({ tick }) => stick(tick * TICK, LEFT) });
  const contest = { bots: [level, level], options: { course } };
  expect(winsOf(playScripted(rowing, contest, script, 2))).toBe(0);
});

test.each([
  ["normal", "willow", 0.45],
  ["normal", "canyon", 0.25],
  ["hard", "willow", 0.1],
  ["hard", "frost", 0],
])("a steady rhythm with no steering mostly loses to %s bots on %s", (level, course, most) => {
  expect(winShare(metronome, [28, 30, 33, 36, 40, 45], level, course)).toBeLessThanOrEqual(most);
});

test("the same rhythms beat easy bots, and with steering they beat normal ones", () => {
  expect(winShare(metronome, [30, 33, 36], "easy", "willow")).toBeGreaterThan(0.8);
  expect(winShare(steering, [30, 33, 36], "normal", "willow")).toBeGreaterThan(0.8);
});
