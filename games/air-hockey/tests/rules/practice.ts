/** A table on which a test places the puck and works the buttons, stepped as in a real match. */

import { between, createWorld, type Random } from "fieldhouse/rules";
import { Simulation } from "fieldhouse/testing";
import { airHockey } from "../../rules/game.ts";
import type { Mallet, Puck } from "../../rules/state.ts";
import { HALF_LENGTH, HALF_WIDTH, seatAt } from "../../rules/table.ts";
import type { Tuning } from "../../rules/tuning.ts";

const SETUP = { sides: [0, 1], options: {} };

export class Practice {
  #simulation;
  readonly state;
  readonly tuning;

  constructor(
    puck: Partial<Puck> = {},
    mallet: Partial<Mallet> = {},
    changes: Partial<Tuning> = {},
  ) {
    const world = createWorld(airHockey, SETUP, 1, changes);
    this.#simulation = new Simulation(airHockey, SETUP, world);
    this.state = world.state;
    this.tuning = world.tuning;
    Object.assign(this.state.puck, { x: 0, y: 0, vx: 0, vy: 0 }, puck);
    Object.assign(this.state.mallets[0], mallet);
    this.state.holder = seatAt(this.state.puck.y);
  }

  /** One tick, with each seat's button up (0) or down (1). Returns whether it was announced. */
  step(first = 0, second = 0): boolean {
    return this.#simulation.step([first, second]);
  }

  /** Steps until `done`, and returns how many ticks that took; Infinity after ten seconds. */
  until(done: () => boolean, button = 0): number {
    for (let ticks = 1; ticks <= 600; ticks++) {
      this.step(button);
      if (done()) return ticks;
    }
    return Infinity;
  }

  /** Puts a mallet in the corner of its half that is furthest from the puck. */
  park(seat: number): void {
    const { puck, mallets } = this.state;
    const depth = Math.abs(puck.y) > 0.5 ? 0.1 : 0.9;
    Object.assign(mallets[seat], { x: puck.x > 0 ? -0.4 : 0.4, y: seat === 0 ? -depth : depth });
  }
}

/** The puck anywhere and going any way, and seat 0's mallet anywhere in its half, clear of it. */
export function randomPractice(random: Random, topSpeed: number): Practice {
  const across = () => between(random, 0.06 - HALF_WIDTH, HALF_WIDTH - 0.06);
  const heading = between(random, -Math.PI, Math.PI);
  const speed = between(random, 0, topSpeed);
  const y = between(random, 0.05 - HALF_LENGTH, HALF_LENGTH - 0.05);
  const puck = { x: across(), y, vx: speed * Math.cos(heading), vy: speed * Math.sin(heading) };
  const mallet = { x: across(), y: -between(random, 0.07, HALF_LENGTH - 0.07) };
  if (Math.hypot(puck.x - mallet.x, puck.y - mallet.y) < 0.11) {
    return randomPractice(random, topSpeed);
  }
  const practice = new Practice(puck, mallet);
  practice.park(1);
  return practice;
}
