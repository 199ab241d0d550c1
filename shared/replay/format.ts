/** What the writer and the reader of a recording agree on. `docs/replays.md` describes it. */

import type { SeatLabel } from "../protocol/seat.ts";
import type { Irregularity, MatchKind } from "../results/verdict.ts";
import type { Outcome, Setup } from "../sim/game.ts";
import type { InputField } from "../sim/input.ts";
import { ticksIn } from "../sim/time.ts";
import type { TuningValues } from "../sim/tuning.ts";
import type { Column } from "./columns.ts";

export const FORMAT = "fieldhouse-replay";
export const FORMAT_VERSION = 1;

export const KEYFRAME_TICKS = ticksIn(1);

export const MEGABYTE = 1024 * 1024;
/** A recording stops at either of these, and a reader refuses one that goes past them. */
export const MAX_TICKS = ticksIn(2 * 60 * 60);
export const MAX_LOG_BYTES = 4 * MEGABYTE;
/** Room for the largest log in base64, should it not compress at all. */
export const MAX_FILE_BYTES = 6 * MEGABYTE;

/** The kinds of entry in a log. A seat's change of input is `INPUT + seat`. */
export const KEYFRAME = 0;
export const TUNING = 1;
export const COMMAND = 2;
export const INPUT = 3;

/** The start of a log. It names every field, so that later rules can still read the rest. */
export interface Legend {
  columns: Column[];
  input: [name: string, kind: InputField["kind"], size: number][];
  /** Every knob, at the start of the match: defaults change too. */
  tuning: TuningValues;
}

/** What is known of a match at its start, besides who plays. */
export interface Heading {
  game: string;
  /** The `rulesLabel` that it was played under. */
  rules: string;
  /** Epoch ms. */
  startedAt: number;
  seed: number;
  setup: Setup;
}

/** What the verdict on a match rests on, besides its outcome. Inputs cannot bear it out. */
export interface Circumstances {
  kind: MatchKind;
  /** The seats of those who left. */
  leavers: readonly number[];
  irregularities: readonly Irregularity[];
}

export interface Details extends Heading {
  seats: SeatLabel[];
  /** Null if the match was abandoned, or its recording stopped early. */
  outcome: Outcome | null;
  /** Only for a match whose result was stored. */
  circumstances?: Circumstances;
}

/** The text of a replay file. `log` is in gzip and base64. */
export function replayText(details: Details, log: string): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...details, log })}\n`;
}

/** Such as "air-hockey-2030-05-17-1842.replay.json", in UTC. */
export function replayFileName({ game, startedAt }: Heading): string {
  const [date, time] = new Date(startedAt).toISOString().split("T");
  return `${game}-${date}-${time.slice(0, 2)}${time.slice(3, 5)}.replay.json`;
}
