/** A crowd's figures as plain data, and what several of them add up to. */

import type { Crowd } from "./crowd.ts";
import type { EffortReading } from "./effort.ts";
import { type Histogram, mergeTimes } from "./histogram.ts";
import type { StateChecks, Turnover } from "./totals.ts";

export interface Tally {
  counts: Record<
    | "rooms"
    | "clients"
    | "lostClients"
    | "players"
    | "inputsPerSecond"
    | "bytesPerSecond"
    | "seatMs"
    | "runningSeatMs",
    number
  >;
  /** How often each error came, by its message. */
  errors: Record<string, number>;
  stateChecks: StateChecks;
  turnover: Turnover;
  tickLateness: Histogram;
  inputDelays: Histogram;
  refusal: string | null;
  /** One for each process. */
  efforts: EffortReading[];
}

export function tallyOf(crowd: Crowd): Tally {
  const { totals, rooms, visitors, refusal } = crowd;
  const { seatMs, runningSeatMs, stateChecks, turnover, tickLateness, inputDelays } = totals;
  return {
    counts: {
      rooms,
      clients: visitors.length,
      lostClients: visitors.filter((visitor) => visitor.isLost).length,
      players: crowd.playerCount,
      inputsPerSecond: totals.inputs / totals.seconds,
      bytesPerSecond: totals.bytes / totals.seconds,
      seatMs,
      runningSeatMs,
    },
    errors: Object.fromEntries(totals.errors),
    ...{ stateChecks, turnover, tickLateness, inputDelays, refusal },
    efforts: [crowd.effort.read()],
  };
}

export function errorCount({ errors }: Tally): number {
  return Object.values(errors).reduce((sum, count) => sum + count, 0);
}

function sumByKey<T extends object>(all: readonly T[]): T {
  const sums = new Map<string, number>();
  for (const [key, count] of all.flatMap((counts) => Object.entries(counts))) {
    sums.set(key, (sums.get(key) ?? 0) + count);
  }
  return Object.fromEntries(sums) as T;
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const each = <Key extends keyof Tally>(key: Key) => tallies.map((tally) => tally[key]);
  return {
    counts: sumByKey(each("counts")),
    errors: sumByKey(each("errors")),
    stateChecks: sumByKey(each("stateChecks")),
    turnover: sumByKey(each("turnover")),
    tickLateness: mergeTimes(each("tickLateness")),
    inputDelays: mergeTimes(each("inputDelays")),
    refusal: each("refusal").find(Boolean) ?? null,
    efforts: each("efforts").flat(),
  };
}
