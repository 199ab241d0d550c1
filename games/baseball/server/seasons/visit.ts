/** The one way to a player's documents: in turn, and with finished games counted first. */

import { type PlayerContext, Refusal, StoreUnavailable } from "fieldhouse/server";
import type { Book } from "../../rules/scorebook/book.ts";
import { advance } from "../../rules/season/advance.ts";
import { ticketFor } from "../../rules/season/clubhouse.ts";
import type { Season } from "../../rules/season/season.ts";
import { Locker, Overtaken } from "./locker.ts";
import { Turns } from "./turns.ts";

/** How often a visit is made before it gives way to whoever keeps changing the documents. */
const MOST_TRIES = 4;

/** By player, while they have a request under way. */
const visitors = new Map<string, Turns>();

/** The scorebook of a season's game of today, or of a single game, if it has been started. */
export function bookOf(locker: Locker, owner: { id: string; day: number }): Book | null {
  const ticket = ticketFor(owner);
  return locker.get("result", ticket) ?? locker.get("playing", ticket) ?? null;
}

/** Plays on from wherever the player left today's game, and saves the season. */
export async function moveOn(locker: Locker, before: Season, games: number): Promise<Season> {
  const provided = {
    ...locker.revision("season", before.id),
    ...locker.revision("playing", ticketFor(before)),
    ...locker.revision("result", ticketFor(before)),
  };
  const book = bookOf(locker, before);
  const season = await locker.player.runJob(advance, { season: before, games, book });
  await locker.put("season", season.id, season, { provided });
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

type Work<T> = (locker: Locker) => T | Promise<T>;

/** If a room or another process saves first, this starts again from what they saved. */
async function openAndWork<T>(player: PlayerContext, work: Work<T>): Promise<T> {
  for (let tries = 1;; tries++) {
    try {
      const locker = await Locker.open(player);
      await settle(locker);
      return await work(locker);
    } catch (error) {
      if (!(error instanceof Overtaken) || tries === MOST_TRIES) throw error;
    }
  }
}

export function visit<T>(player: PlayerContext, work: Work<T>): Promise<T> {
  const { playerId } = player;
  const turns = visitors.get(playerId) ?? new Turns();
  visitors.set(playerId, turns);
  return turns.take(() => openAndWork(player, work)).catch((error) => {
    const message = "Your teams and seasons are out of reach just now. Try again shortly.";
    throw error instanceof StoreUnavailable ? new Refusal(503, message, "store-down") : error;
  }).finally(() => turns.waiting === 0 && visitors.delete(playerId));
}
