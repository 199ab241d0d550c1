import { type Client, CloseCode, getMessageBytes, Protocol } from "@colyseus/core";
import type { Link } from "../match/link.ts";
import { onceIfFrozen } from "../match/shared-payloads.ts";

const encode = onceIfFrozen((...[type, payload]) =>
  payload instanceof Uint8Array
    ? getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, type, undefined, payload)
    : getMessageBytes.raw(Protocol.ROOM_DATA, type, payload)
);

export function socketLink(client: Client): Link {
  return {
    send: (...message) => client.enqueueRaw(encode(...message)),
    close: () => client.leave(CloseCode.CONSENTED),
  };
}
