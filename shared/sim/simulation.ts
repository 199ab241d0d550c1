/** Steps one match. The server, predicting clients, replays and tests all run this. */

import type { Command, Game, Setup, Tick } from "./game.ts";
import { type InputValues, unpack, withoutSecrets } from "./input.ts";
import { assertFits } from "./mistake.ts";
import { createRandom } from "./random.ts";
import { tuningFrom, type TuningValues } from "./tuning.ts";
import { checksum, clone, mix, roundToWire } from "./values.ts";

/** A match between two ticks: all that is needed to carry on from there. */
export interface World<State = unknown, Secret = unknown, Tuning = TuningValues> {
  /** How many steps have been taken. A sample stamped with this tick acts on the next step. */
  tick: number;
  /** The sample that each seat held on the last step. */
  held: number[];
  /** Replaced when it changes, never edited. */
  tuning: Tuning;
  state: State;
  /** Null on a client. */
  secret: Secret | null;
}

export function createWorld<State, Secret, Input extends InputValues, Tuning extends TuningValues>(
  game: Game<State, Secret, Input, Tuning>,
  setup: Setup,
  seed: number,
  changes: Partial<TuningValues> = {},
): World<State, Secret, Tuning> {
  const tuning = tuningFrom(game.tuning, changes);
  const { state, secret } = game.create(setup, tuning, createRandom(seed)) ?? {};
  assertFits(game, { state, secret }, "In what create() returns", { unrounded: true });
  roundToWire(game.state, state);
  roundToWire(game.secret, secret);
  return { tick: 0, held: setup.sides.map(() => 0), tuning, state, secret };
}

export function cloneWorld<W extends World>(game: Game, world: W): W {
  return {
    ...world,
    held: [...world.held],
    state: clone(game.state, world.state),
    secret: world.secret === null ? null : clone(game.secret, world.secret),
  };
}

/** A copy of what clients may know. */
export function publicWorld<W extends World>(game: Game, world: W): W {
  const held = world.held.map((sample) => withoutSecrets(game.card.input, sample));
  return cloneWorld(game, { ...world, held, secret: null });
}

/** A checksum of the tick and the public state, which a client can compare with the server's. */
export function worldChecksum(game: Game, world: World): number {
  return checksum(game.state, world.state, mix(0, world.tick));
}

const NO_COMMANDS: readonly Command[] = [];

export class Simulation<
  State = unknown,
  Secret = unknown,
  Input extends InputValues = InputValues,
  Tuning extends TuningValues = TuningValues,
> implements Tick<Secret, Input, Tuning> {
  inputs: readonly Input[];
  previous: readonly Input[];
  commands = NO_COMMANDS;
  #announced = false;
  #secretOpened = false;

  /** Takes `world` as its own, and changes it with each step. */
  constructor(
    readonly game: Game<State, Secret, Input, Tuning>,
    readonly setup: Setup,
    readonly world: World<State, Secret, Tuning>,
  ) {
    this.inputs = this.previous = world.held.map((sample) => unpack(game.card.input, sample));
  }

  get number(): number {
    return this.world.tick;
  }

  get tuning(): Tuning {
    return this.world.tuning;
  }

  openSecret(): Secret | null {
    this.#secretOpened = true;
    return this.world.secret;
  }

  announce(): void {
    this.#announced = true;
  }

  /**
   * One tick, with the sample that each seat now holds. Returns whether clients need the new
   * state: they could not have worked it out, or are waiting to have it confirmed.
   */
  step(samples: readonly number[], commands = NO_COMMANDS): boolean {
    const { game, world } = this;
    this.previous = this.inputs;
    for (let seat = 0; seat < samples.length; seat++) {
      if (samples[seat] === world.held[seat]) continue;
      world.held[seat] = samples[seat];
      this.inputs = this.inputs.with(seat, unpack(game.card.input, samples[seat]));
    }
    this.commands = commands;
    this.#announced = this.#secretOpened = false;

    game.step(world.state, this);

    world.tick++;
    roundToWire(game.state, world.state);
    if (this.#secretOpened && world.secret !== null) roundToWire(game.secret, world.secret);
    return this.#announced || this.#secretOpened || commands.length > 0;
  }
}

/** Whether a command has a declared name, and arguments within the declared ranges. */
export function isDeclaredCommand(game: Game, { name, args }: Omit<Command, "seat">): boolean {
  if (!game.commands || !Object.hasOwn(game.commands, name)) return false;
  const ranges = game.commands[name];
  return args.length === ranges.length &&
    ranges.every(({ min, max }, i) =>
      Number.isInteger(args[i]) && args[i] >= min && args[i] <= max
    );
}
