/** The one way to a player's documents: in turn, and with finished games counted first. */

import type { Book } from "../../../../shared/games/baseball/rules/book.ts";
import { ticketFor } from "../../../../shared/games/baseball/season/clubhouse.ts";
import type { Season } from "../../../../shared/games/baseball/season/season.ts";
import { Refusal } from "../../../http/refusal.ts";
import { StoreUnavailable } from "../../../store/faults.ts";
import type { Store } from "../../../store/store.ts";
import { Locker } from "./locker.ts";
import { Simulator } from "./simulator.ts";
import { Turns } from "./turns.ts";

export const simulator = new Simulator();
/** By player, while they have a request under way. */
const visitors = new Map<string, Turns>();

/** The scorebook of a season's game of today, or of a single game, if it has been started. */
export function bookOf(locker: Locker, owner: { id: string; day: number }): Book | null {
  const ticket = ticketFor(owner);
  return locker.get("result", ticket) ?? locker.get("playing", ticket) ?? null;
}

/** Plays on from wherever the player left today's game, and saves the season. */
export async function moveOn(locker: Locker, before: Season, games: number): Promise<Season> {
  const season = await simulator.advance({ season: before, games, book: bookOf(locker, before) });
  await locker.put("season", season.id, season);
  return season;
}

/** A result counts once, because counting it moves its season on to another ticket. */
async function settle(locker: Locker): Promise<void> {
  for (const season of locker.all("season")) {
    if (bookOf(locker, season)?.final) await moveOn(locker, season, 1);
  }
  const current = [...locker.all("season"), ...locker.all("single")].map(ticketFor);
  for (const kind of ["playing", "result"] as const) {
    for (const ticket of locker.ids(kind)) {
      if (!current.includes(ticket)) await locker.remove(kind, ticket);
    }
  }
}

export function visit<T>(
  store: Store,
  playerId: string,
  work: (locker: Locker) => T | Promise<T>,
): Promise<T> {
  const turns = visitors.get(playerId) ?? new Turns();
  visitors.set(playerId, turns);
  return turns.take(async () => {
    const locker = await Locker.open(store, playerId);
    await settle(locker);
    return await work(locker);
  }).catch((error) => {
    const message = "Your teams and seasons are out of reach just now. Try again shortly.";
    throw error instanceof StoreUnavailable ? new Refusal(503, message, "store-down") : error;
  }).finally(() => turns.waiting === 0 && visitors.delete(playerId));
}
