/** A match's state as it is saved, and how it is read back, perhaps under other rules. */

import { Buffer } from "node:buffer";
import { columnsOf } from "../../shared/replay/columns.ts";
import { ReplayFault } from "../../shared/replay/fault.ts";
import type { Heading } from "../../shared/replay/format.ts";
import { type Log, readLog } from "../../shared/replay/log.ts";
import { Recorder } from "../../shared/replay/recorder.ts";
import { rulesLabel } from "../../shared/replay/rules-label.ts";
import { Script } from "../../shared/replay/script.ts";
import type { Game, Setup } from "../../shared/sim/game.ts";
import { Simulation, type World } from "../../shared/sim/simulation.ts";

export interface SavedWorld {
  /** The `rulesLabel` that it was last stepped under. */
  rules: string;
  tick: number;
  held: number[];
  /** A log of one keyframe, in base64, which names its fields as every log does. */
  keyframe: string;
  /** How long the match's recording was at this tick; null if it has none. */
  logBytes: number | null;
}

export interface RestoredWorld {
  world: World;
  setup: Setup;
  sameRules: boolean;
  /** Carries on with the match's recording, if that can be done. */
  recorder: Recorder | null;
}

export function saveWorld(game: Game, world: World, logBytes: number | null): SavedWorld {
  const keyframe = new Recorder(game, { ...world, tick: 0 }).log.slice();
  return {
    rules: rulesLabel(game),
    tick: world.tick,
    held: world.held,
    keyframe: Buffer.from(keyframe).toString("base64"),
    logBytes,
  };
}

/** A field that is new starts as in a new match. If another has gone, it may have been renamed. */
function isReshaped(game: Game, world: World, { legend }: Log): boolean {
  const today = new Set(columnsOf(game, world).map(([path]) => path));
  const saved = new Set(legend.columns.map(([path]) => path));
  return !today.isSubsetOf(saved) && !saved.isSubsetOf(today);
}

/** The last tick that a log bears out: its last keyframe, and then the changes that follow it. */
function lastWorld(script: Script): World {
  const index = script.replay.keyframes.length - 1;
  const { tick, changes } = script.replay.keyframes[index];
  const simulation = new Simulation(script.game, script.setup, script.worldAt(index));
  const lastChange = changes.at(-1);
  script.perform(simulation, index, undefined, lastChange ? lastChange.tick + 1 : tick);
  return simulation.world;
}

/**
 * The match as it was saved, or as far as its recording got after that. Null if today's rules
 * cannot carry on with it.
 */
export function restoreWorld(
  game: Game,
  start: Pick<Heading, "seed" | "setup" | "startedAt">,
  saved: SavedWorld,
  recorded: Uint8Array | null,
): RestoredWorld | null {
  const seats = start.setup.sides.length;
  const heading = { ...start, game: game.card.id, rules: saved.rules, seats: [], outcome: null };
  try {
    const snapshot = readLog(Buffer.from(saved.keyframe, "base64"), seats);
    Object.assign(snapshot.keyframes[0], { tick: saved.tick, held: saved.held });
    // A recording that stops short of the saved tick has a gap, and so can never be verified.
    const usable = recorded && saved.logBytes !== null && recorded.length >= saved.logBytes;
    const log = usable ? readLog(recorded, seats) : null;
    const latest = log && recorded!.length > saved.logBytes! ? log : snapshot;

    const script = new Script(game, { ...heading, ...latest });
    const world = lastWorld(script);
    if (isReshaped(game, world, latest)) return null;
    const recorder = log && Recorder.resume(game, world, recorded!, log);
    return { world, setup: script.setup, sameRules: script.sameRules, recorder };
  } catch (error) {
    if (error instanceof ReplayFault) return null;
    throw error;
  }
}
