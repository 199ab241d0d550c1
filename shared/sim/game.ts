/**
 * The contract between a game and the core. The room, prediction, replays, `simulate` and the
 * load test are each written once against it.
 */

import type { Card, Options, Range } from "./card.ts";
import type { Cue } from "./controls.ts";
import type { InputValues } from "./input.ts";
import type { Layout } from "./layout.ts";
import type { Random } from "./random.ts";
import type { Preset, TuningTable, TuningValues } from "./tuning.ts";

/** What never changes during a match. Every device has it. */
export interface Setup {
  /** The side that each seat plays for. Sides count from 0, and their seats stand together. */
  sides: readonly number[];
  options: Options;
  /** JSON that the game's own server code adds, such as rosters. See `Game.acceptsSheet`. */
  sheet?: unknown;
}

/** A rare order from one seat, such as a substitution. Only the server's `step` is given it. */
export interface Command {
  seat: number;
  name: string;
  /** Whole numbers, within the ranges that `Game.commands` declares. */
  args: readonly number[];
}

/** All that one `step` is given, besides the state. */
export interface Tick<Secret, Input, Tuning> {
  /** How many steps came before this one. */
  readonly number: number;
  readonly setup: Setup;
  readonly tuning: Readonly<Tuning>;
  /** Each seat's input now, and on the tick before: a press is the difference. */
  readonly inputs: readonly Readonly<Input>[];
  readonly previous: readonly Readonly<Input>[];
  readonly commands: readonly Command[];
  /**
   * The secret state, on the server; null on a client, which must hold still whatever depends on
   * it. Each call makes the server send its state, so call it only when a secret is needed.
   */
  openSecret(): Secret | null;
  /** Has the server send its state now, so that clients can show a goal or a call as confirmed. */
  announce(): void;
}

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = typeof BOT_LEVELS[number];

export interface BotSeat {
  level: BotLevel;
  seat: number;
  setup: Setup;
  /** The bot's own generator. */
  random: Random;
}

/** What a player can see. */
export interface Sight<State, Tuning> {
  readonly tick: number;
  readonly state: State;
  readonly tuning: Readonly<Tuning>;
}

/** A bot may take over a seat in the middle of a match. Its memory is not part of the state. */
export interface Bot<State, Input, Tuning> {
  /**
   * What the bot decides on seeing tick T acts on tick T + `reactionTicks`, so it must anticipate
   * as a person does. Clients hear of it that much early, and so predict it exactly.
   */
  readonly reactionTicks: number;
  /** Called on every tick. Null keeps the input as it is. */
  decide(sight: Sight<State, Tuning>): Partial<Input> | null;
  /** Called on every tick. A command acts on the next step. */
  command?(sight: Sight<State, Tuning>): Omit<Command, "seat"> | null;
}

export interface Outcome {
  /** Each side's place, from 0. Sides that tie share one. */
  ranks: number[];
  /** Each side's goals, points or milliseconds; null for a side that did not finish. */
  scores: (number | null)[];
  unit: "points" | "ms";
}

/** Gathers the game's own figures over the matches of one `simulate` run. */
export interface Tally<State> {
  /** Called after every step. */
  watch?(state: State, setup: Setup): void;
  /** Called with each match's last state. */
  finish(state: State, setup: Setup): void;
  report(): Record<string, unknown>;
}

export interface Game<
  State = unknown,
  Secret = unknown,
  Input extends InputValues = InputValues,
  Tuning extends TuningValues = TuningValues,
> {
  card: Card<Input>;
  /**
   * Counts from 1. Raise it whenever play changes, whether through the game, the core or a library.
   * Replays from another version are approximate, and a match resumed from one counts for nothing.
   */
  rulesVersion: number;
  /** Structs. Nothing that affects a later tick may live outside these two. */
  state: Layout<State>;
  secret: Layout<Secret>;
  tuning: TuningTable<Tuning>;
  presets: readonly Preset<Tuning>[];
  /** The range of each argument of each command. `step` checks that one is allowed just then. */
  commands?: Readonly<Record<string, readonly Range[]>>;
  /** `simulate` calls a match that is still going after this long unfinished. */
  longestSeconds: number;
  /** How much to show again after each highlight; 0 for no instant replay. */
  instantReplaySeconds: number;
  /** Set it if no seat's input can affect another's play. Others' samples then come in batches. */
  seatsApart?: boolean;

  /** `random` comes from the match's seed. Keep it in the secret to draw from it later. */
  create(setup: Setup, tuning: Tuning, random: Random): { state: State; secret: Secret };
  /** Advances `state`, in place, by one tick. */
  step(state: State, tick: Tick<Secret, Input, Tuning>): void;
  bot(seat: BotSeat): Bot<State, Input, Tuning>;
  /** The result, once there is one. It ends the match, so leave time for a celebration first. */
  outcome(state: State, setup: Setup): Outcome | null;
  /** How many goals, points or like moments there have been. Replays mark each. */
  highlights(state: State): number;
  cue(state: State, seat: number, setup: Setup): Cue;
  /**
   * For a game in which some finish before others: whether a seat has nothing left to play, for
   * good. Once that is so for every person, the server plays out the bots' part at speed.
   */
  isDone?(state: State, seat: number, setup: Setup): boolean;
  /** Its own figures, for the `stats` that `simulate` prints. */
  tally?(): Tally<State>;
  /**
   * How many steps from here cannot announce, open the secret or end the match, whatever the
   * input. The server takes those in one go, which costs far less than one each server tick. A game with
   * commands or analog input leaves it out.
   */
  quietTicks?(state: State, tuning: Tuning): number;
  /** For a game that uses `Setup.sheet`: whether one read from a file is safe to play. */
  acceptsSheet?(sheet: unknown): boolean;
  /**
   * For a sheet that holds words which a player typed: a copy without them, which plays the same.
   * It takes the sheet's place in rooms and replays when that player deletes their data.
   */
  anonymousSheet?(sheet: unknown): unknown;
}

export function sideCount(setup: Setup): number {
  return Math.max(...setup.sides) + 1;
}

export function seatsOf(setup: Setup, side: number): number[] {
  return setup.sides.flatMap((own, seat) => own === side ? [seat] : []);
}

/** Each side's place by its score. A side with no score comes last. */
export function rankByScore(scores: Outcome["scores"], unit: Outcome["unit"]): Outcome {
  const merit = scores.map((score) => score === null ? -Infinity : unit === "ms" ? -score : score);
  return { ranks: merit.map((own) => merit.filter((other) => other > own).length), scores, unit };
}

/** The side that came first by itself; null for a tie. */
export function soleWinner({ ranks }: Pick<Outcome, "ranks">): number | null {
  const first = ranks.indexOf(0);
  return first === ranks.lastIndexOf(0) ? first : null;
}
