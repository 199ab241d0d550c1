/** Every constant of feel in a game is declared as a knob, which a host can turn in play. */

export interface Knob {
  value: number;
  min: number;
  max: number;
  /** Such as "m/s"; empty for a plain ratio. */
  unit: string;
  /** What it does, in a player's words. */
  meaning: string;
  /** Whether only whole numbers make sense. */
  whole?: boolean;
}

export function knob(value: number, min: number, max: number, unit: string, meaning: string): Knob {
  return { value, min, max, unit, meaning };
}

export type TuningValues = Record<string, number>;
export type TuningTable<Tuning extends TuningValues = TuningValues> = {
  readonly [Name in keyof Tuning]: Knob;
};
export type TuningOf<Table extends TuningTable> = { [Name in keyof Table]: number };

export interface Preset<Tuning extends TuningValues = TuningValues> {
  name: string;
  values: Partial<Tuning>;
}

const defaults = new WeakMap<TuningTable, TuningValues>();

/**
 * The table's defaults, with `changes` laid over them. Do not change the result: untuned matches
 * all share one, which keeps it in the processor's cache.
 */
export function tuningFrom<Tuning extends TuningValues>(
  table: TuningTable<Tuning>,
  changes: Partial<TuningValues> = {},
): Tuning {
  const build = () =>
    Object.fromEntries(
      Object.entries<Knob>(table).map(([name, knob]) => [name, changes[name] ?? knob.value]),
    );
  if (Object.keys(changes).length > 0) return build() as Tuning;
  if (!defaults.has(table)) defaults.set(table, build());
  return defaults.get(table) as Tuning;
}

/** Only the values that differ from the table's defaults. */
export function changesIn(table: TuningTable, tuning: TuningValues): TuningValues {
  return Object.fromEntries(
    Object.entries(tuning).filter(([name, value]) => value !== table[name].value),
  );
}

/** Why `changes` cannot be used, naming the value at fault; null if they can. */
export function findTuningFault(
  table: TuningTable,
  changes: Record<string, unknown>,
  call = (name: string) => `"${name}"`,
): string | null {
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(table, name)) return `There is no tuning value called "${name}".`;
    const { min, max, unit, whole } = table[name];
    const fits = typeof value === "number" && value >= min && value <= max &&
      (!whole || Number.isInteger(value));
    if (!fits) {
      const range = `${min} to ${max} ${unit}`.trim();
      return `${call(name)} must be a ${whole ? "whole " : ""}number from ${range}.`;
    }
  }
  return null;
}
