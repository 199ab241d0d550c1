/** Reaches the two places where the store holds a copy of something that a player typed. */

import type { Heading } from "../../../shared/replay/format.ts";
import { withReplays } from "../replays/tables.ts";
import { withRooms } from "../saved-rooms/tables.ts";
import type { GameKnowledge } from "../game-knowledge.ts";
import type { Db } from "../../store/tables.ts";
import { anonymousSetup } from "./anonymous.ts";

/** Call it before the player is deleted, while their seats still say whose they are. */
export async function anonymiseReplays(
  db: Db,
  playerId: string,
  games: GameKnowledge,
): Promise<void> {
  const tables = withReplays(db);
  const theirs = tables.selectFrom("replaySeats").select("replayId")
    .where("playerId", "=", playerId);
  const replays = await tables.selectFrom("replays").select(["id", "heading"])
    .where("id", "in", theirs).where("heading", "like", '%"sheet":%').execute();
  for (const { id, heading: text } of replays) {
    const heading: Heading = JSON.parse(text);
    heading.setup = anonymousSetup(await games.find(heading.game), heading.setup);
    await tables.updateTable("replays").set({ heading: JSON.stringify(heading) })
      .where("id", "=", id).execute();
  }
}

/** A null `name` is that of a player who has been deleted. */
export async function reviseSavedRooms(
  db: Db,
  player: { playerId: string; name: string | null },
  games: GameKnowledge,
): Promise<void> {
  const tables = withRooms(db);
  const rooms = await tables.selectFrom("rooms").select(["code", "saved"])
    .where("saved", "like", `%"${player.playerId}"%`).$narrowType<{ saved: string }>().execute();
  for (const { code, saved } of rooms) {
    const revised = await games.reviseSavedRoom(saved, player);
    // If its server has saved it again meanwhile, the room is running, and hears for itself.
    await tables.updateTable("rooms").set({ saved: revised })
      .where("code", "=", code).where("saved", "=", saved).execute();
  }
}
