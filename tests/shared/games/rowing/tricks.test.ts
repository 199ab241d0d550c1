import { expect, test } from "vitest";
import { rowing } from "../../../../shared/games/rowing/game.ts";
import { LEFT } from "../../../../shared/games/rowing/input.ts";
import { onRim } from "../../../../shared/games/rowing/keyboard-stick.ts";
import { playScripted, winsOf } from "../scripted.ts";

const STROKE_TICKS = 32;

/** Pulls a full stroke every `period` ticks, and leaves all the steering to the partner. */
const metronome = (period) => () => ({
  reactionTicks: 0,
  decide({ tick }) {
    const share = tick % period / STROKE_TICKS;
    return share <= 1 ? onRim(LEFT, Math.PI * share) : {};
  },
});

test.each([
  [60, "normal", "willow"],
  [100, "normal", "canyon"],
  [100, "hard", "frost"],
])("a stroke every %i ticks with no steering loses to %s bots on %s", (period, level, course) => {
  const contest = { bots: [level, level], options: { course } };
  expect(winsOf(playScripted(rowing, contest, metronome(period), 2))).toBe(0);
});
