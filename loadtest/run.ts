/** The two load tests: a given number of rooms, and as many as the server holds. */

import type { Measurement } from "./measurement.ts";
import { type Limit, ramp, type RampPlan } from "./ramp.ts";
import { errorCount, type Tally } from "./tally.ts";
import type { StateChecks, Turnover } from "./totals.ts";
import { type LoadWatcher, Trial, type TrialPlan } from "./trial.ts";

export interface LoadPlan extends TrialPlan {
  /** For `findCapacity`, the most that it tries. */
  rooms: number;
  /** How many smaller loads are measured briefly on the way, for the sake of charts. */
  stops?: number;
}

export interface Capacity {
  /** The most that ran on time. */
  rooms: number;
  limit: Limit;
  lateMs: number;
  /** The server's words, if it refused a room. */
  refusal: string | null;
}

/** Its measurement is the last; or of a ramp, the last that was held, if any was. */
export interface LoadReport extends Measurement {
  errors: number;
  /** How often each error came, by its message. */
  errorMessages: Record<string, number>;
  stateChecks: StateChecks;
  turnover: Turnover;
  /** Every load that was measured, smallest first. */
  steps: Measurement[];
  capacity: Capacity | null;
}

const STOP_SECONDS = 3;

function reportOf(main: Measurement, steps: Measurement[], tally: Tally): LoadReport {
  return {
    ...main,
    errors: errorCount(tally),
    errorMessages: tally.errors,
    stateChecks: tally.stateChecks,
    turnover: tally.turnover,
    steps,
    capacity: null,
  };
}

export function runLoad(plan: LoadPlan, watcher: LoadWatcher = {}): Promise<LoadReport> {
  return Trial.run(plan, watcher, async (trial) => {
    const steps: Measurement[] = [];
    const stops = Math.min(plan.stops ?? 0, plan.rooms - 1);
    for (let stop = 1; stop <= stops; stop++) {
      await trial.growTo(Math.round(plan.rooms * stop / (stops + 1)));
      steps.push(await trial.measure(Math.min(STOP_SECONDS, plan.seconds)));
    }
    await trial.growTo(plan.rooms);
    const last = await trial.measure();
    const tally = await trial.tally();
    // Here, unlike in a ramp, each room that the server would not make is an error.
    if (tally.refusal) tally.errors[tally.refusal] = plan.rooms - last.rooms;
    return reportOf(last, [...steps, last], tally);
  });
}

export function findCapacity(
  plan: LoadPlan & Omit<RampPlan, "maxRooms">,
  watcher: LoadWatcher = {},
): Promise<LoadReport> {
  return Trial.run(plan, watcher, async (trial) => {
    const { held, limit, steps } = await ramp(trial, { ...plan, maxRooms: plan.rooms });
    const tally = await trial.tally();
    const { refusal } = tally;
    const capacity = { rooms: held?.rooms ?? 0, limit, lateMs: plan.lateMs, refusal };
    return { ...reportOf(held ?? steps[0], steps, tally), capacity };
  });
}
