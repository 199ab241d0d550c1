/** Makes the room that an address asks for. The entry has this, to ask while the rest downloads. */

import type { NewRoom } from "../../shared/protocol/entry.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { caller } from "../browser/identity.ts";
import { botLevel } from "../browser/preferences.ts";
import { findListing } from "../games/registry.ts";
import { createRoom } from "../net/new-room.ts";

function readTuning(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("The tuning in this link is cut off or damaged.");
  }
}

function planFrom(game: string, startAtOnce: boolean, query: URLSearchParams): NewRoom {
  const { options } = findListing(game)!.card;
  return {
    game,
    startAtOnce,
    botLevel: BOT_LEVELS.find((level) => level === query.get("bots")) ?? botLevel.peek(),
    options: Object.fromEntries([...query].filter(([name]) => Object.hasOwn(options, name))),
    tuning: readTuning(query.get("tuning") ?? "{}"),
    fixture: query.get("fixture") ?? undefined,
  };
}

/** The new room's code, or why there is none. */
export async function makeRoom(game: string, startAtOnce: boolean): Promise<string | Error> {
  try {
    const query = new URLSearchParams(location.search);
    return await createRoom(caller(), planFrom(game, startAtOnce, query));
  } catch (error) {
    return error as Error;
  }
}
