/** The authority on one match: it queues input, runs the bots and steps the simulation. */

import type { AnyBot } from "./bots.ts";
import type { Command, Game, Outcome, Setup } from "./game.ts";
import { pack } from "./input.ts";
import { InputTrack } from "./input-track.ts";
import { assertFits, assertOutcome, type Shape, shapeOf } from "./mistake.ts";
import { isDeclaredCommand, Simulation, type World } from "./simulation.ts";
import { TICKS_PER_SECOND } from "./time.ts";

/** Hears what happens in a match, in order to relay or record it. */
export interface MatchListener {
  /** A bot has queued a sample. */
  botInput?(seat: number, tick: number, sample: number): void;
  /** The step from `world` is about to be taken, with these samples and commands. */
  beforeStep?(world: World, samples: readonly number[], commands: readonly Command[]): void;
}

export class Match {
  /** By seat; null where a person plays. It may change at any tick. */
  readonly bots: (AnyBot | null)[];
  readonly tracks: InputTrack[];
  #simulation: Simulation;
  #samples: number[];
  #commands: Command[] = [];
  #shape: Shape;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
    readonly world: World,
    private readonly listener: MatchListener = {},
  ) {
    this.#simulation = new Simulation(game, setup, world);
    this.#shape = shapeOf(game, world);
    this.#samples = [...world.held];
    this.bots = world.held.map(() => null);
    this.tracks = world.held.map((held) => new InputTrack(game.card.input, held));
  }

  /** Queues a sample, and returns the tick on which it will act. */
  input(seat: number, stamp: number, sample: number): number {
    return this.tracks[seat].add(stamp, sample, this.world.tick);
  }

  /** Drops what a seat has queued, and lets go of its controls on the next step. */
  release(seat: number): void {
    this.tracks[seat] = new InputTrack(this.game.card.input, this.world.held[seat]);
    this.input(seat, this.world.tick, 0);
  }

  /** Queues a command for the next step. One that the game does not declare is refused. */
  command(command: Command): boolean {
    if (!isDeclaredCommand(this.game, command)) return false;
    this.#commands.push(command);
    return true;
  }

  /** One tick. Returns whether clients need the new state. It may throw a `GameMistake`. */
  step(): boolean {
    const { world } = this;
    for (let seat = 0; seat < this.tracks.length; seat++) {
      const bot = this.bots[seat];
      if (bot) this.#think(bot, seat);
      this.#samples[seat] = this.tracks[seat].take(world.tick);
    }
    const commands = this.#commands;
    if (commands.length > 0) this.#commands = [];
    this.listener.beforeStep?.(world, this.#samples, commands);
    const needed = this.#simulation.step(this.#samples, commands);
    // Once a second costs next to nothing, and comes just before each keyframe of a recording.
    if (world.tick === 1 || world.tick % TICKS_PER_SECOND === 0) this.#checkFit();
    return needed;
  }

  outcome(): Outcome | null {
    const { game, setup, world } = this;
    const outcome = game.outcome(world.state, setup);
    if (outcome === null) return null;
    this.#checkFit();
    assertOutcome(game, setup, world.tick, outcome);
    return outcome;
  }

  #checkFit(): void {
    assertFits(this.game, this.world, `By tick ${this.world.tick}`, { shape: this.#shape });
  }

  #think(bot: AnyBot, seat: number): void {
    const command = bot.command?.(this.world);
    if (command) this.command({ ...command, seat });
    const input = bot.decide(this.world);
    if (!input) return;
    const sample = pack(this.game.card.input, input);
    if (sample === this.tracks[seat].latest) return;
    const tick = this.input(seat, this.world.tick + bot.reactionTicks, sample);
    this.listener.botInput?.(seat, tick, sample);
  }
}
