import { findOptionFault, optionsFrom, type Range } from "../sim/card.ts";
import { type Command, type Game, type Setup, sideCount } from "../sim/game.ts";
import { type InputLayout, pack, unpack } from "../sim/input.ts";
import { clamp } from "../sim/maths.ts";
import { createWorld, isDeclaredCommand, type Simulation, type World } from "../sim/simulation.ts";
import type { TuningValues } from "../sim/tuning.ts";
import { rowReader, type Snapshot } from "./columns.ts";
import { damaged, ReplayFault } from "./fault.ts";
import type { Replay } from "./file.ts";
import { readRulesLabel, rulesLabel } from "./rules-label.ts";

export function unknownGame({ game }: Replay): ReplayFault {
  return new ReplayFault(
    "unknown-game",
    `This is a replay of "${game}", a game that this version of Fieldhouse does not have.`,
  );
}

const within = (count: number, { min, max }: Range) => count >= min && count <= max;

/** An option that later rules have dropped gives way to today's default. */
function playableSetup(game: Game, recorded: Setup, sameRules: boolean): Setup {
  const { card } = game;
  const fault = findOptionFault(card, recorded.options);
  if (fault && sameRules) throw damaged(fault.replace(/\.$/, ""));
  const kept = Object.entries(recorded.options)
    .filter(([name, id]) => !findOptionFault(card, { [name]: id }));
  const setup = { ...recorded, options: optionsFrom(card, Object.fromEntries(kept)) };

  const seating = card.seating(setup.options);
  const seated = within(sideCount(setup), seating.sides) &&
    setup.sides.every((side, seat) =>
      (side === setup.sides[seat - 1] || side === (setup.sides[seat - 1] ?? -1) + 1) &&
      within(setup.sides.filter((other) => other === side).length, seating.perSide)
    );
  if (!seated) throw damaged(`${card.title} cannot be played with its seats`);
  if (setup.sheet !== undefined && !game.acceptsSheet?.(setup.sheet)) {
    throw damaged(`${card.title} cannot be played with its sheet`);
  }
  return setup;
}

/**
 * A replay in the terms of today's rules. Fields are matched by name, and nothing reaches the game
 * that is outside the ranges that it declares.
 */
export class Script {
  readonly sameRules: boolean;
  readonly setup: Setup;
  /** The last tick. */
  readonly ticks: number;
  #input: InputLayout;
  #readRow: (row: Float64Array) => Snapshot;

  /** Throws a `ReplayFault` if the game cannot be set up as the replay says. */
  constructor(readonly game: Game, readonly replay: Replay) {
    const { input, columns } = replay.legend;
    this.sameRules = readRulesLabel(replay.rules) === rulesLabel(game);
    this.setup = playableSetup(game, replay.setup, this.sameRules);
    this.ticks = replay.keyframes.at(-1)!.tick;
    this.#input = Object.fromEntries(
      input.map(([name, kind, size]) => [name, { kind, size, secret: false }]),
    );
    this.#readRow = rowReader(game, this.createWorld(), columns);
  }

  /** The match at its first tick, made anew from the seed. */
  createWorld(): World {
    const { seed, legend } = this.replay;
    return createWorld(this.game, this.setup, seed, this.#tuning(legend.tuning));
  }

  /** The match as it was recorded at a keyframe. */
  worldAt(index: number): World {
    const { tick, held, tuning, row } = this.replay.keyframes[index];
    return {
      tick,
      held: held.map((sample) => this.#sample(sample)),
      tuning: this.#tuning(tuning),
      ...this.#readRow(row),
    };
  }

  /** Steps from a keyframe's tick to the next one's, or to `end`, with the recorded changes. */
  perform(
    simulation: Simulation,
    index: number,
    afterStep?: () => void,
    end = this.replay.keyframes[index + 1]?.tick ?? this.ticks,
  ): void {
    const { world } = simulation;
    const { changes } = this.replay.keyframes[index];
    const samples = [...world.held];
    let next = 0;
    while (world.tick < end) {
      const commands: Command[] = [];
      let tuning: TuningValues | undefined;
      while (changes[next]?.tick === world.tick) {
        const change = changes[next++];
        if (change.kind === "input") samples[change.seat] = this.#sample(change.sample);
        else if (change.kind === "tuning") Object.assign(tuning ??= {}, change.values);
        else if (isDeclaredCommand(this.game, change.command)) commands.push(change.command);
      }
      if (tuning) world.tuning = this.#tuning({ ...world.tuning, ...tuning });
      simulation.step(samples, commands);
      afterStep?.();
    }
  }

  #sample(recorded: number): number {
    return pack(this.game.card.input, unpack(this.#input, recorded));
  }

  #tuning(recorded: TuningValues): TuningValues {
    return Object.fromEntries(
      Object.entries(this.game.tuning).map(([name, knob]) => {
        const value = clamp(recorded[name] ?? knob.value, knob.min, knob.max);
        return [name, knob.whole ? Math.round(value) : value];
      }),
    );
  }
}
