/** What a running room does when a player is renamed, banned or deleted. */

import { findGame } from "../../shared/games/registry.ts";
import { FORMER_PLAYER } from "../../shared/protocol/profile.ts";
import type { PlayerEvent } from "../players/news.ts";
import { BANNED_MESSAGE } from "../players/players.ts";
import { anonymiseSheet } from "./renaming.ts";
import type { Session } from "./session.ts";

const DELETED_MESSAGE = "You have deleted your data, so you have left the room.";

export function followPlayer(session: Session, event: PlayerEvent): void {
  const { playerId } = event;
  switch (event.type) {
    case "renamed":
      return session.rename(playerId, event.name);
    case "banned":
      return session.expel(playerId, { reason: "removed", message: BANNED_MESSAGE });
    case "deleted":
      session.expel(playerId, { reason: "removed", message: DELETED_MESSAGE });
      anonymiseSheet(session.party, playerId, findGame);
      return session.rename(playerId, FORMER_PLAYER);
    case "pardoned":
      return;
  }
}
