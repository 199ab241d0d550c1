/** A show that a test can pose and step by hand. */

import { createWorld } from "fieldhouse/rules";
import { pack, Simulation } from "fieldhouse/testing";
import { arrowAt, POSE_TICKS } from "../../rules/dance.ts";
import { trampoline } from "../../rules/game.ts";
import { LANDING_HEIGHT } from "../../rules/lane.ts";

/** With these values the show never gets harder. */
export const STEADY = { endPace: 1, endWidth: trampoline.tuning.startWidth.value };

export function rehearse({ sides = 1, seed = 1, tuning = STEADY } = {}) {
  const setup = {
    sides: Array.from({ length: sides }, (_, side) => side),
    options: { mode: sides > 1 ? "versus" : "solo" },
  };
  const world = createWorld(trampoline, setup, seed, tuning);
  const simulation = new Simulation(trampoline, setup, world);
  const { acts } = world.state;
  const [act] = acts;

  const show = {
    setup,
    world,
    acts,
    act,
    performer: act.performer,
    bed: act.bed,
    tuning: world.tuning,
    /** One tick, with an input for each side that has one. */
    step(...inputs) {
      return simulation.step(
        setup.sides.map((side) => pack(trampoline.card.input, inputs[side] ?? {})),
      );
    },
    run(ticks, ...inputs) {
      for (let i = 0; i < ticks; i++) show.step(...inputs);
    },
    /** Returns how many ticks it took. */
    until(done, ...inputs) {
      const start = world.tick;
      while (!done()) {
        if (world.tick - start > 60_000) throw new Error("It never happened.");
        show.step(...inputs);
      }
      return world.tick - start;
    },
    put(motion, side = 0) {
      Object.assign(acts[side].performer, { phase: "flying", x: 0, vx: 0, vy: 0 }, motion);
    },
    /** Drops the performer on the next tick, `x` from the middle of the lane. */
    land(x = 0, input = {}) {
      show.put({ x, y: LANDING_HEIGHT + 0.01, vy: -5 });
      show.step(input);
    },
    /** Sends a performer through the dance height, fast enough for a long dance. */
    startDance(side = 0) {
      show.put({ y: world.tuning.danceHeight - 0.01, vy: 25 }, side);
      show.step();
    },
    swipe(direction, side = 0) {
      show.step(...setup.sides.map((s) => s === side ? { swipe: direction + 1 } : {}));
      show.run(POSE_TICKS);
    },
    /** Dances `count` arrows without a fault, and returns them. */
    dance(count, side = 0) {
      return Array.from({ length: count }, () => {
        show.startDance(side);
        const arrow = arrowAt(acts[side].dance, 0);
        show.swipe(arrow, side);
        return arrow;
      });
    },
    /** Keeps a performer in the air, out of everything's way, for a number of ticks. */
    hover(ticks, ...inputs) {
      for (let i = 0; i < ticks; i++) {
        show.put({ y: 3 });
        show.step(...inputs);
      }
    },
  };
  return show;
}

export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
/** From straight up; positive is to the right. */
export const leanOf = ({ vx, vy }) => Math.atan2(vx, vy) * 180 / Math.PI;
