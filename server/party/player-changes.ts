/** What a party does when a player is renamed, banned or deleted outside it. */

import { FORMER_PLAYER } from "../../shared/protocol/profile.ts";
import { anonymousSetup } from "../records/players/anonymous.ts";
import type { PlayerEvent } from "../records/players/news.ts";
import { BANNED_MESSAGE } from "../records/players/players.ts";
import { putOut } from "./devices.ts";
import type { Effect, PlayerNow } from "./events.ts";
import { renamePlayer } from "./names.ts";
import type { Party } from "./party.ts";

const DELETED_MESSAGE = "You have deleted your data, so you have left the room.";

export function changeTo({ playerId, name }: PlayerNow): PlayerEvent {
  return name === null ? { type: "deleted", playerId } : { type: "renamed", playerId, name };
}

export function followPlayer(party: Party, change: PlayerEvent, effects: Effect[]): void {
  const { playerId } = change;
  switch (change.type) {
    case "renamed":
      return renamePlayer(party, playerId, change.name);
    case "banned":
      return expel(party, playerId, BANNED_MESSAGE, effects);
    case "deleted":
      anonymiseSheet(party, playerId);
      return expel(party, playerId, DELETED_MESSAGE, effects);
    case "pardoned":
      return;
  }
}

/** Puts out every device of a player, and takes their name off the screen. */
function expel(party: Party, playerId: string, message: string, effects: Effect[]): void {
  for (const { id } of party.devices.filter((device) => device.playerId === playerId)) {
    putOut(party, id, effects, { reason: "removed", message });
  }
  renamePlayer(party, playerId, FORMER_PLAYER);
}

/** Takes the names that a player made up, such as their own team's, out of a match of theirs. */
export function anonymiseSheet({ match, catalogue }: Party, playerId: string): void {
  if (!match?.seats.some((seat) => seat.playerId === playerId)) return;
  match.setup = anonymousSetup(catalogue.find(match.game), match.setup);
}
