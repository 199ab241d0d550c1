/** A keyframe is a row of numbers: one column for each field of the state and of the secret. */

import type { Game } from "../sim/game.ts";
import type { Field } from "../sim/layout.ts";
import type { World } from "../sim/simulation.ts";
import { mapLeaves, type Parts } from "../sim/values.ts";

/** A field's path, such as "state.puck.x", and its kind: for a `oneOf`, its names. */
export type Column = [path: string, kind: "real" | "int" | "flag" | readonly string[]];

export type Snapshot = Pick<World, "state" | "secret">;

function columnsIn(field: Field, value: unknown, path: string): Column[] {
  switch (field.kind) {
    case "list":
      return (value as unknown[]).flatMap((item, i) => columnsIn(field.item, item, `${path}.${i}`));
    case "struct":
      return Object.entries(field.fields).flatMap(([name, part]) =>
        columnsIn(part, (value as Parts)[name], `${path}.${name}`)
      );
    default:
      return [[path, field.kind === "oneOf" ? field.names : field.kind]];
  }
}

export function columnsOf(game: Game, { state, secret }: Snapshot): Column[] {
  return [...columnsIn(game.state, state, "state"), ...columnsIn(game.secret, secret, "secret")];
}

/** Returns the next free column. */
function fill(field: Field, value: unknown, row: Float64Array, column: number): number {
  switch (field.kind) {
    case "list":
      for (const item of value as unknown[]) column = fill(field.item, item, row, column);
      return column;
    case "struct":
      for (const name in field.fields) {
        column = fill(field.fields[name], (value as Parts)[name], row, column);
      }
      return column;
    case "oneOf":
      row[column] = field.names.indexOf(value as string);
      return column + 1;
    default:
      row[column] = Number(value);
      return column + 1;
  }
}

export function fillRow(game: Game, { state, secret }: Snapshot, row: Float64Array): void {
  fill(game.secret, secret, row, fill(game.state, state, row, 0));
}

/** A recorded number as today's field takes it; undefined if it cannot. */
function valueFor(field: Field, kind: Column[1], number: number): unknown {
  if (typeof kind !== "string") {
    return field.kind === "oneOf" ? field.names.find((name) => name === kind[number]) : undefined;
  }
  if (field.kind === "flag") return number !== 0;
  if (field.kind === "int") return number | 0;
  return field.kind === "real" ? Math.fround(number) : undefined;
}

/**
 * Turns recorded rows into snapshots for today's rules, matching fields by path. `fresh` is a new
 * match: it gives the shape, and the value of any field that the recording lacks.
 */
export function rowReader(
  game: Game,
  fresh: Snapshot,
  recorded: readonly Column[],
): (row: Float64Array) => Snapshot {
  const byPath = new Map(recorded.map(([path], column) => [path, column]));
  const sources = columnsOf(game, fresh).map(([path]) => byPath.get(path));
  return (row) => {
    let next = 0;
    function leaf(field: Field, [initial]: unknown[]): unknown {
      const source = sources[next++];
      if (source === undefined) return initial;
      return valueFor(field, recorded[source][1], row[source]) ?? initial;
    }
    return {
      state: mapLeaves(game.state, [fresh.state], leaf),
      secret: mapLeaves(game.secret, [fresh.secret], leaf),
    };
  };
}
