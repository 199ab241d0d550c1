/** What an operator can have a room do. Orders cross between servers, so they are plain data. */

import type { RoomSummary } from "../../shared/protocol/admin.ts";
import type { Goodbye } from "../../shared/protocol/messages.ts";
import type { Party } from "../party/party.ts";
import { phaseView } from "../party/views.ts";

export interface Order {
  type: "describe" | "close";
}

export interface Moderated {
  moderate(order: Order): RoomSummary;
}

/** `end` closes the room for good. */
export function obey(order: Order, party: Party, end: (goodbye: Goodbye) => void): RoomSummary {
  if (order.type === "close") {
    end({ reason: "removed", message: "The operator of this server has closed the room." });
  }
  const { code, game, listed, people, devices } = party;
  return {
    code,
    game,
    listed,
    phase: phaseView(party).name,
    people: people.map(({ name, playerId }) => ({ name, playerId })),
    devices: devices.length,
  };
}
