/** Finds how many rooms a server holds, by adding rooms until its ticks run late. */

export interface Step {
  rooms: number;
  tickLateMs: { p99: number };
  generator?: { isBottleneck: boolean };
}

/** A server, and a load on it that only grows. */
export interface Rig<S extends Step> {
  /** Where the server refuses rooms, it may stop short. */
  growTo(rooms: number): Promise<void>;
  /** Lets the load settle, and then measures it for a while. */
  measure(): Promise<S>;
}

export interface RampPlan {
  firstRooms: number;
  maxRooms: number;
  /** Ticks run late when their 99th percentile is over this. */
  lateMs: number;
}

/** What ended a ramp. Only with "server" are the rooms held the most that it can hold. */
export type Limit = "server" | "generator" | "refused" | "ceiling";

export interface Ramp<S> {
  /** The largest load that ran on time; null if even the first did not. */
  held: S | null;
  limit: Limit;
  steps: S[];
}

/** Steps shrink as the limit nears, since the answer is only as fine as the last of them. */
const GROWTH = { far: 1.3, near: 1.1 };

function faultOf({ tickLateMs, generator }: Step, lateMs: number): Limit | null {
  if (generator?.isBottleneck) return "generator";
  return tickLateMs.p99 > lateMs ? "server" : null;
}

export async function ramp<S extends Step>(
  rig: Rig<S>,
  { firstRooms, maxRooms, lateMs }: RampPlan,
): Promise<Ramp<S>> {
  const steps: S[] = [];
  let rooms = Math.min(firstRooms, maxRooms);
  while (true) {
    await rig.growTo(rooms);
    let step = await rig.measure();
    // One bad spell may be the compiler warming up, or another program on the machine.
    if (faultOf(step, lateMs)) step = await rig.measure();
    const fault = faultOf(step, lateMs);
    if (fault) return { held: steps.at(-1) ?? null, limit: fault, steps: [...steps, step] };

    if (steps.at(-1)?.rooms === step.rooms) steps.pop();
    steps.push(step);
    if (step.rooms < rooms) return { held: step, limit: "refused", steps };
    if (rooms >= maxRooms) return { held: step, limit: "ceiling", steps };
    const growth = step.tickLateMs.p99 > 0.6 * lateMs ? GROWTH.near : GROWTH.far;
    rooms = Math.ceil(rooms * growth);
    // A last step of a few rooms would show nothing new.
    if (rooms * Math.sqrt(GROWTH.near) > maxRooms) rooms = maxRooms;
  }
}
