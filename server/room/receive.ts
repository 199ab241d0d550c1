/** Takes a device's message to where it belongs: the match, a menu, or the party as an event. */

import { Down, Up, type UpMessage, type UpMessages } from "../../shared/protocol/messages.ts";
import { canStir } from "../party/idleness.ts";
import { findPerson, peopleAt, presentSeats } from "../party/queries.ts";
import type { Connection } from "./connection.ts";
import type { RoomLoop } from "./room-loop.ts";

/** A page sends these by itself. Any other message means that someone has done something. */
const AUTOMATIC: readonly number[] = [Up.ping, Up.lead, Up.watch];

export function receive(
  room: RoomLoop,
  connection: Connection,
  ...[type, payload]: UpMessage
): void {
  const { deviceId, link, seats } = connection;
  connection.silentSeconds = 0;
  if (canStir(room.party, deviceId) && !AUTOMATIC.includes(type)) {
    room.dispatch({ type: "stirred", deviceId });
  }
  if (type === Up.input) {
    if (seats.includes(payload[1])) room.match?.runner.input(payload, link, room.serverTick);
    return;
  }
  if (!room.connections.has(connection)) return;
  switch (type) {
    case Up.ping:
      return link.send(Down.pong, [payload, room.options.now()]);
    case Up.lead:
      connection.lead = payload;
      return room.connections.shareLeads(room.party);
    case Up.watch:
      return watch(room, connection, payload);
    case Up.scene:
      if (findPerson(room.party, payload[0])?.deviceId === deviceId) room.menus.handle(...payload);
      return;
    case Up.request:
      return request(room, connection, payload);
    case Up.tune:
      return room.dispatch({ type: "tuningSent", deviceId, changes: payload });
    case Up.emote: {
      const person = peopleAt(room.party, deviceId).at(0);
      return person && room.reactions.emote(person.id, payload, room.serverTick);
    }
    case Up.cheer:
      return room.dispatch({
        type: "pressed",
        deviceId,
        action: { type: "cheer", cheer: payload },
      });
    case Up.addPerson:
      return room.dispatch({ type: "guestAdded", deviceId });
  }
}

/** A device has loaded the game, and wants its state. */
function watch(room: RoomLoop, { deviceId, role, link }: Connection, matchId: string): void {
  if (matchId !== room.party.match?.id || role === "phone") return;
  const { game, replicator } = room.match!.runner;
  if (replicator.has(link)) return;
  room.catchUp();
  replicator.add(link, role === "spectator" || (role === "player" && game.seatsApart === true));
  if (role !== "spectator") room.dispatch({ type: "loaded", deviceId });
}

function request(
  room: RoomLoop,
  { deviceId, seats }: Connection,
  wish: UpMessages[typeof Up.request],
): void {
  switch (wish) {
    case "skipReplay":
      return room.match?.runner.skipReplay(seats, presentSeats(room.party), room.serverTick);
    case "seatMenu":
      return room.menus.toggleSeatMenus(seats);
    case "pause":
    case "resume":
      return room.dispatch({ type: "pressed", deviceId, action: { type: wish } });
    case "pictureLost":
    case "pictureBack":
      return room.dispatch({ type: "pictureChanged", deviceId, isLost: wish === "pictureLost" });
    case "leave":
      return room.dispatch({ type: "left", deviceId });
  }
}
