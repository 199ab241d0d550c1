/** What an operator can have a room do. Orders cross between servers, so they are plain data. */

import type { RoomSummary } from "../../shared/protocol/admin.ts";
import type { Goodbye } from "../../shared/protocol/messages.ts";
import { BANNED_MESSAGE } from "../players/players.ts";
import type { Session } from "../rooms/session.ts";

export type Order =
  | { type: "describe" | "close" }
  | { type: "expel"; playerId: string }
  | { type: "rename"; playerId: string; name: string };

export interface Moderated {
  moderate(order: Order): RoomSummary;
}

/** `end` closes the room for good. */
export function obey(order: Order, session: Session, end: (goodbye: Goodbye) => void): RoomSummary {
  switch (order.type) {
    case "close":
      end({ reason: "removed", message: "The operator of this server has closed the room." });
      break;
    case "expel":
      session.expel(order.playerId, { reason: "removed", message: BANNED_MESSAGE });
      break;
    case "rename":
      session.rename(order.playerId, order.name);
      break;
  }
  const { code, game, phase, listed, people, devices } = session.party;
  return {
    code,
    game,
    listed,
    phase: phase.name,
    people: people.map(({ name, playerId }) => ({ name, playerId })),
    devices: devices.length,
  };
}
