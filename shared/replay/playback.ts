import { blendStates, offsetState } from "../sim/blend.ts";
import { type InputValues, unpack } from "../sim/input.ts";
import { clamp } from "../sim/maths.ts";
import { cloneWorld, Simulation, type World } from "../sim/simulation.ts";
import type { TuningValues } from "../sim/tuning.ts";
import { findMisfit } from "../sim/values.ts";
import { KEYFRAME_TICKS } from "./format.ts";
import type { Script } from "./script.ts";

/** What a view needs in order to draw one moment of a replay. */
export interface Still {
  tick: number;
  state: unknown;
  /** Under other rules, the last keyframe: a goal that never happened must not be called. */
  confirmed: unknown;
  inputs: InputValues[];
  tuning: TuningValues;
}

/** Shows a replay at any tick, in any order, by simulating one second from its keyframe. */
export class Playback {
  #second = { index: -1, worlds: [] as World[] };

  constructor(readonly script: Script) {}

  /** `tick` may have a fraction. Outside the replay, it is the nearer end. */
  at(wanted: number): Still {
    const { game, sameRules, ticks, replay } = this.script;
    const tick = clamp(wanted, 0, ticks);
    const index = tick === ticks ? replay.keyframes.length - 1 : Math.floor(tick / KEYFRAME_TICKS);
    if (index !== this.#second.index) this.#second = { index, worlds: this.#simulate(index) };

    const { worlds } = this.#second;
    const offset = tick - worlds[0].tick;
    const before = worlds[Math.floor(offset)];
    const after = worlds[Math.ceil(offset)];
    return {
      tick,
      state: blendStates(game.state, before.state, after.state, offset % 1),
      confirmed: (sameRules ? after : worlds[0]).state,
      inputs: after.held.map((sample) => unpack(game.card.input, sample)),
      tuning: after.tuning,
    };
  }

  /** The tick of each goal, point or like moment. */
  highlights(): number[] {
    const { game, replay } = this.script;
    const counts = replay.keyframes.map((_, i) => game.highlights(this.script.worldAt(i).state));
    return counts.flatMap((count, index) => {
      const reached = counts[index + 1] ?? count;
      if (reached <= count) return [];
      const worlds = this.#simulate(index);
      const rises = worlds.filter((world, i) =>
        i > 0 && game.highlights(world.state) > game.highlights(worlds[i - 1].state)
      );
      return rises.slice(0, reached - count).map(({ tick }) => tick);
    });
  }

  /** The world on every tick from one keyframe to the next, both included. */
  #simulate(index: number): World[] {
    const { game, setup, replay, sameRules } = this.script;
    const first = this.script.worldAt(index);
    if (index === replay.keyframes.length - 1) return [first];
    const last = this.script.worldAt(index + 1);
    const span = last.tick - first.tick;
    const standstill = [...Array<World>(span).fill(first), last];

    const worlds = [first];
    const simulation = new Simulation(game, setup, cloneWorld(game, first));
    try {
      this.script.perform(simulation, index, () => worlds.push(cloneWorld(game, simulation.world)));
    } catch {
      // Today's rules promise nothing about a state that they could not have reached.
      return standstill;
    }
    const reached = worlds.pop()!.state;
    if (findMisfit(game.state, reached)) return standstill;
    if (!sameRules) {
      // Spread over the second, the drift from what really happened does not show as a jump.
      worlds.forEach((world, i) => {
        world.state = offsetState(game.state, world.state, reached, last.state, i / span);
      });
    }
    return [...worlds, last];
  }
}
