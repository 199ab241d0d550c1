/** Reads the log that a `Recorder` wrote, trusting none of it. It needs no game. */

import * as z from "zod/mini";
import type { Command } from "../sim/game.ts";
import type { TuningValues } from "../sim/tuning.ts";
import { ByteReader } from "./bytes.ts";
import type { Column } from "./columns.ts";
import { damaged, oversized, shaped } from "./fault.ts";
import {
  COMMAND,
  INPUT,
  KEYFRAME,
  KEYFRAME_TICKS,
  type Legend,
  MAX_TICKS,
  TUNING,
} from "./format.ts";
import { parseBounded } from "./json.ts";

/** Something that acts on the step from `tick`. */
export type Change =
  | { kind: "input"; tick: number; seat: number; sample: number }
  | { kind: "tuning"; tick: number; values: TuningValues }
  | { kind: "command"; tick: number; command: Command };

/** The match at one tick, and what happened from there to the next keyframe. */
export interface Keyframe {
  tick: number;
  row: Float64Array;
  held: number[];
  tuning: TuningValues;
  changes: Change[];
}

export interface Log {
  legend: Legend;
  /** One a second from tick 0, and the last state. Never empty. */
  keyframes: Keyframe[];
}

export const MAX_COLUMNS = 2048;
export const MAX_KNOBS = 256;
const MAX_INPUT_FIELDS = 53;

const tuningSchema = z.record(z.string(), z.number());
const legendSchema = z.object({
  columns: z.array(
    z.tuple([z.string(), z.union([z.enum(["real", "int", "flag"]), z.array(z.string())])]),
  ).check(z.maxLength(MAX_COLUMNS)),
  input: z.array(
    z.tuple([z.string(), z.enum(["button", "choice", "axis"]), z.int().check(z.positive())]),
  ).check(z.maxLength(MAX_INPUT_FIELDS)),
  tuning: tuningSchema.check(z.refine((knobs) => Object.keys(knobs).length <= MAX_KNOBS)),
});
const commandSchema = z.object({
  seat: z.int().check(z.nonnegative()),
  name: z.string(),
  args: z.array(z.int()),
});

function readRow(reader: ByteReader, columns: readonly Column[], last?: Keyframe): Float64Array {
  const row = last?.row.slice() ?? new Float64Array(columns.length);
  const changed = reader.bits(columns.length);
  for (let column = 0; column < columns.length; column++) {
    if (!reader.hasBit(changed, column)) continue;
    row[column] = columns[column][1] === "real" ? reader.float() : row[column] + reader.signed();
    if (!Number.isFinite(row[column])) throw damaged("a keyframe holds an impossible number");
  }
  return row;
}

export function readLog(bytes: Uint8Array, seats: number): Log {
  const reader = new ByteReader(bytes);
  const json = <T>(schema: z.ZodMiniType<T>, part: string) =>
    shaped(schema, parseBounded(reader.text(), part), part);

  const legend = json(legendSchema, "legend");
  const keyframes: Keyframe[] = [];
  const held = Array<number>(seats).fill(0);
  const tuning = { ...legend.tuning };
  const kinds = INPUT + seats;
  let tick = 0;

  function readChange(kind: number): Change {
    if (kind === TUNING) {
      const values = json(tuningSchema, "tuning");
      if (Object.keys(values).some((name) => !Object.hasOwn(tuning, name))) {
        throw damaged("it changes a tuning value that it does not have");
      }
      Object.assign(tuning, values);
      return { kind: "tuning", tick, values };
    }
    if (kind === COMMAND) {
      const command = json(commandSchema, "command");
      if (command.seat >= seats) throw damaged("a command comes from an empty seat");
      return { kind: "command", tick, command };
    }
    const seat = kind - INPUT;
    held[seat] = reader.unsigned();
    return { kind: "input", tick, seat, sample: held[seat] };
  }

  while (!reader.done) {
    const head = reader.unsigned();
    const kind = head % kinds;
    const last = keyframes.at(-1);
    tick += (head - kind) / kinds;
    if (tick > MAX_TICKS) throw oversized("it lasts more than two hours");

    if (kind === KEYFRAME) {
      const due = keyframes.length * KEYFRAME_TICKS;
      const closing = last !== undefined && tick > last.tick && tick < due;
      const row = readRow(reader, legend.columns, last);
      if (tick !== due && !(closing && reader.done)) throw damaged("a keyframe is out of place");
      keyframes.push({ tick, row, held: [...held], tuning: { ...tuning }, changes: [] });
    } else if (last && tick < last.tick + KEYFRAME_TICKS) {
      last.changes.push(readChange(kind));
    } else throw damaged("a keyframe is missing");
  }
  if (keyframes.length === 0) throw damaged("a keyframe is missing");
  return { legend, keyframes };
}
