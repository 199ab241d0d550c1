import type { Outcome } from "../sim/game.ts";
import { misfitIn } from "../sim/misfit.ts";
import { shapeOf } from "../sim/mistake.ts";
import { Simulation } from "../sim/simulation.ts";
import { isForfeit } from "../text/score.ts";
import { columnsOf, fillRow } from "./columns.ts";
import type { Script } from "./script.ts";

/** The first place where a re-simulation parts from its recording. */
export interface Divergence {
  tick: number;
  /** The path of a field, or "outcome". */
  field: string;
}

/** Inputs cannot bear out a forfeit, only that the game had not been decided by then. */
function bearsOut(claimed: Outcome, played: Outcome | null): boolean {
  const text = ({ ranks, scores, unit }: Outcome) => JSON.stringify([ranks, scores, unit]);
  return played ? text(claimed) === text(played) : isForfeit(claimed);
}

/**
 * Plays the whole match again from its seed and inputs alone, and compares every keyframe, secret
 * included, and the result. Null if they all match.
 */
export function findDivergence(script: Script): Divergence | null {
  const { game, setup, replay } = script;
  const simulation = new Simulation(game, setup, script.createWorld());
  const { world } = simulation;
  const columns = columnsOf(game, world);
  const shape = shapeOf(game, world);
  const simulated = new Float64Array(columns.length);
  const recorded = new Float64Array(columns.length);
  const paths = new Set(replay.legend.columns.map(([path]) => path));

  // A field that the recording lacks would be read as it starts, and prove nothing.
  const missing = columns.find(([path]) => !paths.has(path));
  if (missing) return { tick: 0, field: missing[0] };

  for (let index = 0; index < replay.keyframes.length; index++) {
    // A list of another length would shift every later column, and put the blame on one of those.
    for (const part of ["state", "secret"] as const) {
      const misfit = misfitIn(game[part], world[part], { lengths: shape[part] });
      if (misfit) return { tick: world.tick, field: part + misfit.path };
    }
    fillRow(game, world, simulated);
    fillRow(game, script.worldAt(index), recorded);
    const column = simulated.findIndex((value, i) => value !== recorded[i]);
    if (column >= 0) return { tick: world.tick, field: columns[column][0] };
    script.perform(simulation, index);
  }
  const honest = !replay.outcome || bearsOut(replay.outcome, game.outcome(world.state, setup));
  return honest ? null : { tick: world.tick, field: "outcome" };
}
