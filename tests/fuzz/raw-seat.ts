import { Protocol } from "@colyseus/sdk";
import { once } from "node:events";
import { WebSocket } from "ws";
import { callApi } from "../../client/net/api.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { newKey } from "../support/visitors.ts";

/** A seat's bare socket, on which any bytes can be sent. `closed` settles when it ends. */
export async function rawSeat(caller, code, role = "spectator") {
  const body = { version: PROTOCOL_VERSION, deviceKey: newKey(), role };
  const { processId, sessionId } = await callApi(caller, "POST", `rooms/${code}/seats`, body);
  const origin = caller.origin.replace("http", "ws");
  const socket = new WebSocket(`${origin}/${processId}/${code}?sessionId=${sessionId}`);
  const closed = new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
  await once(socket, "message");
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return { socket, closed };
}

/** The frame of one of our messages. `payload` is bytes of MessagePack. */
export function frameOf(type, payload) {
  return Buffer.concat([Uint8Array.of(Protocol.ROOM_DATA, type), Buffer.from(payload)]);
}
