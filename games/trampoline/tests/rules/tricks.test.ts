import { TICK } from "fieldhouse/rules";
import { playScripted, REACTION_TICKS, winsOf } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { trampoline } from "../../rules/game.ts";
import { HALF_WIDTH } from "../../rules/lane.ts";
import { POINTS } from "../../rules/score.ts";
import { ENCORE_TICKS } from "../../rules/show.ts";
import { rehearse, STEADY } from "./rehearsal.ts";

/** Keeps the middle of the trampoline under the performer, which never misses. */
const follower = (besides) => () => ({
  reactionTicks: REACTION_TICKS,
  decide({ tick, state: { acts: [{ performer }] } }) {
    const aim = (performer.x + performer.vx * REACTION_TICKS * TICK) / HALF_WIDTH;
    return { pointing: true, aim, ...besides(tick) };
  },
});

test.each([
  ["never charging", () => ({})],
  ["drumming the finger", (tick) => ({ hold: tick % 8 > 0, pull: 1 })],
])("bouncing safely and %s loses to the normal bot, and keeps nobody waiting", (_, besides) => {
  const matches = playScripted(trampoline, { bots: ["idle", "normal"] }, follower(besides), 3);
  expect(winsOf(matches)).toBe(0);
  for (const { world: { state: { acts: [own, rival] } } } of matches) {
    expect(own.endTick - rival.endTick).toBeLessThanOrEqual(ENCORE_TICKS);
  }
});

test("bounces stop scoring when the crowd runs out of patience, until an arrow is matched", () => {
  const show = rehearse({ tuning: { ...STEADY, patience: 3, topMultiplier: 1 } });
  const bounce = () => {
    const before = show.act.score;
    show.land();
    return show.act.score - before;
  };
  expect([bounce(), bounce(), bounce(), bounce()]).toEqual([2, 2, 2, 0]);
  show.dance(1);
  expect(show.act.score).toBe(3 * POINTS.bounce + POINTS.arrow);
  expect(bounce()).toBe(POINTS.bounce);
});
