/**
 * A game's card is what menus and phones need to know of it. It imports none of the rules, so
 * those pages stay small.
 */

import type { Controls } from "./controls.ts";
import type { InputLayout, InputValues } from "./input.ts";

export interface Choice {
  id: string;
  label: string;
  /** A few words on what is different about it. */
  blurb?: string;
  /** A `picture`, shown in votes. */
  art?: string;
}

export interface Option {
  label: string;
  /** The first is the default. */
  choices: readonly Choice[];
  /** Whether the players vote on it, as on a stage. The host sets the others. */
  voted?: boolean;
}

/** The name of the option whose choices are a game's ways to play. */
export const MODE = "mode";

/** The id of the choice made for each option. */
export type Options = Readonly<Record<string, string>>;

export interface Range {
  min: number;
  max: number;
}

/** Bots fill the seats that people leave empty, up to each minimum. */
export interface Seating {
  sides: Range;
  perSide: Range;
}

/** A leaderboard of `Outcome.scores`. */
export interface Board {
  /** A word that is unique within the game, and stored: never rename one. */
  id: string;
  label: string;
  /** Fewer milliseconds are better, and more points. */
  unit: "ms" | "points";
  /** A match counts for this board when it has these options. */
  options: Options;
  /**
   * Counts from 1, the default. Raise it when new rules make earlier scores incomparable: the board
   * then starts empty, and its earlier editions stay on view.
   */
  edition?: number;
  /** Whether everyone gets the same seed on the same day (UTC). A paused run is not listed. */
  daily?: boolean;
  /** Whether a lone side can race the replay of a best run. */
  ghost?: boolean;
}

export interface Card<Input extends InputValues = InputValues> {
  id: string;
  title: string;
  tagline: string;
  /** A `picture`, shown on the home page and in votes. */
  art: string;
  /** The choices of the one named `mode` are offered on the home page, and by a tile in the lobby. */
  options: Readonly<Record<string, Option>>;
  /** The options of a contest between two sides, as quick match and `simulate` play it. */
  versus: Options;
  /** What makes that contest short enough for an event of a cup: about two minutes. */
  cup?: { options?: Options; tuning?: Readonly<Record<string, number>> };
  seating(options: Options): Seating;
  boards: readonly Board[];
  /** The label of a button by which a player asks for the game's own scenes during play. */
  seatMenu?: string;
  input: InputLayout<Input>;
  /** The field of `input` whose timing the game is about. The latency tests measure it. */
  timedAction: string;
  controls: Controls<Input>;
}

/** The SVG document for a `Card.art` or a `Choice.art`, from shapes in a 160 × 100 view box. */
export function picture(shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100">${shapes}</svg>`;
}

export function exactly(count: number): Range {
  return { min: count, max: count };
}

/** Each option's default, with `chosen` laid over them. */
export function optionsFrom(card: Card, chosen: Options = {}): Options {
  return Object.fromEntries(
    Object.entries(card.options).map(([name, { choices }]) => [
      name,
      chosen[name] ?? choices[0].id,
    ]),
  );
}

/** Why `chosen` cannot be used, naming the option at fault; null if it can. */
export function findOptionFault(card: Card, chosen: Options): string | null {
  for (const [name, id] of Object.entries(chosen)) {
    if (!Object.hasOwn(card.options, name)) return `${card.title} has no option "${name}".`;
    const ids = card.options[name].choices.map((choice) => choice.id);
    if (!ids.includes(id)) return `"${name}" must be one of ${ids.join(", ")}, not "${id}".`;
  }
  return null;
}

/** The edition of a board that is played for today. */
export function editionOf(board: Board | null | undefined): number {
  return board?.edition ?? 1;
}

/** Whether a match with these options counts for a leaderboard. */
export function countsFor(board: Board, options: Options): boolean {
  return Object.entries(board.options).every(([name, choice]) => options[name] === choice);
}

/** The first leaderboard that a match with these options counts for, if any. */
export function boardFor(card: Card, options: Options): Board | undefined {
  return card.boards.find((board) => countsFor(board, options));
}
