import type { PartyView, Welcome } from "../../../shared/protocol/party-view.ts";
import type { InputRouter } from "../../input/input-router.ts";
import type { RoomClient } from "../../net/room-client.ts";
import type { RoomSocket } from "../../net/room-socket.ts";

/** What every part of a room's page is given. */
export interface RoomProps {
  socket: RoomSocket;
  client: RoomClient;
  inputRouter: InputRouter;
  party: PartyView;
  welcome: Welcome;
}
