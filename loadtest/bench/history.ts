/** Data folders with a past: players, results and a replay, for the routes and commands to work on. */

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { airHockey } from "../../games/air-hockey/rules/game.ts";
import { baseball } from "../../games/baseball/rules/game.ts";
import { openStore } from "../../server/cli/open-store.ts";
import { hashSecret, newToken } from "../../server/records/players/secrets.ts";
import { createRecordings } from "../../server/records/replays/recordings.ts";
import type { Store } from "../../server/records/store.ts";
import { characterFrom } from "../../shared/art/character.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/profile.ts";
import type { Game } from "../../shared/sim/game.ts";
import { type Contest, createBotMatch } from "../../shared/sim/simulate.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import { fill } from "./store.ts";
import { playerId, type Population } from "./store-population.ts";

export interface Size {
  name: string;
  population: Population;
  replay: { game: Game; contest: Contest; minutes: number };
}

export const SIZES: Size[] = [{
  name: "small",
  population: { players: 100, results: 1000 },
  replay: { game: airHockey, contest: { bots: ["normal", "normal"] }, minutes: 1 },
}, {
  name: "large",
  population: { players: 20_000, results: 100_000 },
  // Batting practice has no end, so it reaches the longest that a recording can be.
  replay: {
    game: baseball,
    contest: { bots: ["normal"], options: { mode: "practice" } },
    minutes: 120,
  },
}];

/** Of the player with the longest career. */
export const REGULARS_SECRET = "0".repeat(64);

export interface History {
  dataDir: string;
  replay: { id: string; text: string };
}

async function record(store: Store, { game, contest, minutes }: Size["replay"]): Promise<string> {
  const seed = 1;
  const match = createBotMatch(game, contest, seed, {
    beforeStep: (...step) => recording.beforeStep(...step),
  });
  const { setup, world } = match;
  const seats = setup.sides.map((_, seat) => ({
    name: "Somebody",
    character: characterFrom(seat),
    bot: null,
    playerId: playerId(seat),
    network: null,
  }));
  const id = newToken();
  const recordings = createRecordings(store);
  const start = { id, game, setup, seed, seats, listed: true, startedAt: Date.now() };
  const recording = recordings.begin({ ...start, kind: "quick" }, world)!;
  while (world.tick < ticksIn(60 * minutes) && !match.outcome()) match.step();
  recording.end(world, match.outcome());
  recordings.close();
  await store.flush();
  return id;
}

/** The caller removes the folder. */
export async function makeHistory(size: Size): Promise<History> {
  const dataDir = mkdtempSync(join(tmpdir(), "fieldhouse-bench-"));
  const now = Date.now();
  await fill({ dataDir }, size.population, now);
  const store = await openStore({ dataDir });
  try {
    const profile = {
      id: playerId(0),
      name: "Regular",
      character: characterFrom(0),
      settings: DEFAULT_SETTINGS,
    };
    await store.write("enrol", { secretHash: hashSecret(REGULARS_SECRET), profile, now });
    const id = await record(store, size.replay);
    const replay = await store.read("replay", { id, silentSince: 0 });
    if (replay.status !== "ready") throw new Error(`The replay is ${replay.status}.`);
    return { dataDir, replay: { id, text: replay.text } };
  } finally {
    await store.close();
  }
}
