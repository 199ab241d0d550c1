/** A match that a test drives by hand, tick by tick. */

import { createWorld } from "fieldhouse/rules";
import { pack, Simulation } from "fieldhouse/testing";
import { courtOf } from "../../rules/court.ts";
import { volleyball } from "../../rules/game.ts";

export const STAGES = volleyball.card.options.stage.choices.map(({ id }) => id);

export function scrimmage({ stage = "beach", sides = [0, 1], tuning = {}, seed = 1 } = {}) {
  const setup = { sides, options: { stage } };
  const world = createWorld(volleyball, setup, seed, tuning);
  const simulation = new Simulation(volleyball, setup, world);
  const { state } = world;
  const step = (...inputs) =>
    simulation.step(sides.map((_, seat) => pack(volleyball.card.input, inputs[seat] ?? {})));
  return {
    setup,
    world,
    state,
    court: courtOf(setup, world.tuning),
    step,
    run(ticks, ...inputs) {
      for (let i = 0; i < ticks; i++) step(...inputs);
    },
    /** Returns how many ticks it took. */
    until(done, ...inputs) {
      let ticks = 0;
      for (; !done(); ticks++) {
        if (ticks > 3600) throw new Error("It never happened.");
        step(...inputs);
      }
      return ticks;
    },
    /** Puts the ball in play. */
    toss(ball) {
      state.phase = "rally";
      Object.assign(state.ball, { vx: 0, vy: 0, last: "lob", toucher: sides.length - 1 }, ball);
    },
  };
}
