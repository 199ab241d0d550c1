/**
 * A layout declares a game's state once. Its type, cloning, rounding, checksum, interpolation,
 * wire schema and replay keyframes all follow from the declaration.
 */

export type Field =
  | { kind: "real"; jump: number; wraps: boolean }
  | { kind: "int" }
  | { kind: "flag" }
  | { kind: "oneOf"; names: readonly string[] }
  | { kind: "struct"; fields: Readonly<Record<string, Field>> }
  | { kind: "list"; item: Field };

/** A field that describes values of type `T`. `value` exists only for the type checker. */
export type Layout<T> = Field & { readonly value?: T };
export type ValueOf<L extends Layout<unknown>> = NonNullable<L["value"]>;

/** A 32-bit float that is shown as it stands: a speed, a charge. */
export function real(): Layout<number> {
  return { kind: "real", jump: 0, wraps: false };
}

/**
 * A 32-bit float that is drawn: clients interpolate it between ticks and fade corrections to it.
 * A change of more than `jump` at once, such as a serve, is shown as a cut.
 */
export function smooth(jump: number): Layout<number> {
  return { kind: "real", jump, wraps: false };
}

/** Radians, smoothed the short way round. */
export function angle(): Layout<number> {
  return { kind: "real", jump: Infinity, wraps: true };
}

/** A signed 32-bit integer. Small values are cheap on the wire. */
export function int(): Layout<number> {
  return { kind: "int" };
}

export function flag(): Layout<boolean> {
  return { kind: "flag" };
}

export function oneOf<const Name extends string>(...names: Name[]): Layout<Name> {
  return { kind: "oneOf", names };
}

/** Named fields: at most 63, a limit of the wire schema. Nest structs for more. */
export function struct<Fields extends Record<string, Layout<unknown>>>(
  fields: Fields,
): Layout<{ [Name in keyof Fields]: ValueOf<Fields[Name]> }> {
  return { kind: "struct", fields };
}

/** A list keeps the length that `create` gave it. For things that come and go, use a pool. */
export function list<T>(item: Layout<T>): Layout<T[]> {
  return { kind: "list", item };
}
