import { createBotMatch } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { swingCue } from "../../view/swing-cue.ts";
import { describeTiming } from "../../rules/commentary.ts";
import { flightTicks } from "../../rules/duel/pitch.ts";
import { swingTiming } from "../../rules/duel/swing.ts";
import { ZONE } from "../../rules/field.ts";
import { baseball } from "../../rules/game.ts";

/** The state on each tick of a bot match's first half-minute. */
function* states() {
  const match = createBotMatch(baseball, { bots: ["normal", "normal"], options: {} }, 1);
  while (match.world.tick < 1800) {
    match.step();
    yield match.world.state;
  }
}

test("a swing begun as the ring closes is perfectly timed, whatever the pitch", () => {
  const types = new Set();
  for (const state of states()) {
    const cue = swingCue(state, state.timer);
    if (!cue || Math.abs(cue.ticksLeft) > 0.5) continue;
    types.add(state.pitch.type);
    expect(describeTiming(swingTiming(state.timer, state.pitch))).toBe("Perfect");
  }
  expect(types.size).toBeGreaterThan(1);
});

test("the ring closes evenly through the release, and gives nothing away before it", () => {
  let before = null;
  for (const state of states()) {
    const cue = swingCue(state, state.timer);
    if (!state.pitchKnown) expect(cue).toBeNull();
    if (cue && state.phase === "windup") expect(cue).toMatchObject({ x: 0, y: ZONE.middle });
    if (cue && before) expect(before.ticksLeft - cue.ticksLeft).toBeCloseTo(1);
    before = cue;
  }
});

test("the ring ends where the pitch crosses the plate", () => {
  const state = states().find(({ phase }) => phase === "pitch");
  const { x, y } = swingCue(state, flightTicks(state.pitch));
  expect(x).toBeCloseTo(state.pitch.x);
  expect(y).toBeCloseTo(state.pitch.z);
});
