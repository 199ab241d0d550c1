/** Runs one play by itself, through the same sequencer as a match. */

import { clone, roundToWire, struct, ticksIn } from "fieldhouse/rules";
import type { Plan } from "../plays/plan.ts";
import { actorFields, type Actors } from "../sequencer/actors.ts";
import type { PlayCommand } from "../sequencer/commands.ts";
import { scriptOf } from "../sequencer/script.ts";
import { createActors, runQueue } from "../sequencer/sequencer.ts";

export interface Rehearsal {
  plan: Plan;
  /** Each command, with the tick on which the queue came to it. */
  log: { tick: number; command: PlayCommand }[];
  /** The field after each tick, and last as it stood at the report. */
  frames: Actors[];
}

const actorsLayout = struct(actorFields);
const LONGEST_PLAY = ticksIn(60);

/** Calls `watch` after each tick, with the one live set of actors. Throws if the play never ends. */
export function perform(
  plan: Plan,
  watch: (actors: Actors, tick: number) => void,
): Rehearsal["log"] {
  const { situation } = plan.forecast;
  const queue = scriptOf(plan);
  const actors = createActors(situation.runners.map((speed) => speed > 0));
  const cursor = { place: 0, clock: 0 };
  const log: Rehearsal["log"] = [];
  for (let tick = 0; tick < LONGEST_PLAY; tick++) {
    const reported = runQueue(queue, cursor, actors, situation);
    while (log.length <= cursor.place) log.push({ tick, command: queue[log.length] });
    roundToWire(actorsLayout, actors);
    watch(actors, tick);
    if (reported) return log;
  }
  throw new Error(`${plan.play.name} is stuck at ${JSON.stringify(queue[cursor.place])}.`);
}

export function rehearse(plan: Plan): Rehearsal {
  const frames: Actors[] = [];
  const log = perform(plan, (actors) => frames.push(clone(actorsLayout, actors)));
  return { plan, log, frames };
}
