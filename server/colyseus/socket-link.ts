import { type Client, CloseCode } from "@colyseus/core";
import { pack } from "msgpackr";
import { PACKED } from "../../shared/protocol/messages.ts";
import type { Link } from "../match/link.ts";
import { isShared, onceIfFrozen } from "../match/shared-payloads.ts";

/** Colyseus would encode a message again for each client that it is sent to. */
const packOnce = onceIfFrozen((...message) => pack(message));

export function socketLink(client: Client): Link {
  return {
    send(...message) {
      const [type, payload] = message;
      if (payload instanceof Uint8Array) client.sendBytes(type, payload);
      else if (isShared(payload)) client.sendBytes(PACKED, packOnce(...message));
      else client.send(type, payload);
    },
    close: () => client.leave(CloseCode.CONSENTED),
  };
}
