/** Matches played into a recorder, and read back as a replay file is. */

import { gzipSync } from "node:zlib";
import { characterFrom } from "../shared/art/character.ts";
import { readReplay } from "../shared/replay/file.ts";
import { type Details, replayText } from "../shared/replay/format.ts";
import { Recorder } from "../shared/replay/recorder.ts";
import { rulesLabel } from "../shared/replay/rules-label.ts";
import { Script } from "../shared/replay/script.ts";
import type { Game } from "../shared/sim/game.ts";
import type { Match } from "../shared/sim/match.ts";
import { type Contest, createBotMatch } from "../shared/sim/simulate.ts";
import { cloneWorld, type World } from "../shared/sim/simulation.ts";
import { smallestContest } from "./contests.ts";
import { within } from "./playing.ts";

export interface RecordingPlan extends Partial<Contest> {
  seed?: number;
  ticks?: number;
  /** Called before each step. */
  meddle?(match: Match): void;
  /** If given, it gets every tick's world. */
  worlds?: World[];
}

export interface Recorded {
  details: Details;
  log: Uint8Array;
  /** As the match left it. */
  world: World;
}

export function record(game: Game, plan: RecordingPlan = {}): Recorded {
  const { seed = 1, ticks = Infinity, meddle, worlds, ...contest } = plan;
  const match = createBotMatch(game, { ...smallestContest(game, "random"), ...contest }, seed, {
    beforeStep: (...step) => recorder.beforeStep(...step),
  });
  const { world, setup } = match;
  const recorder = new Recorder(game, world);
  worlds?.push(cloneWorld(game, world));
  within(match, () => {
    while (world.tick < ticks && !match.outcome()) {
      meddle?.(match);
      match.step();
      worlds?.push(cloneWorld(game, world));
    }
  });
  const details = {
    game: game.card.id,
    rules: rulesLabel(game),
    startedAt: 0,
    seed,
    setup,
    seats: setup.sides.map((_, i) => ({ name: `P${i}`, character: characterFrom(i), bot: null })),
    outcome: match.outcome(),
  };
  return { details, log: recorder.finish(world), world };
}

export function fileOf({ details, log }: Recorded, changes: Partial<Details> = {}): string {
  return replayText({ ...details, ...changes }, gzipSync(log).toString("base64"));
}

export async function scriptOf(
  game: Game,
  recorded: Recorded,
  changes: Partial<Details> = {},
): Promise<Script> {
  return new Script(game, await readReplay(fileOf(recorded, changes)));
}
