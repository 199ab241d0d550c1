import { Down, type DownMessage } from "../../shared/protocol/messages.ts";
import type { Role } from "../../shared/protocol/party-view.ts";
import type { Link } from "../match/link.ts";
import { onceIfFrozen } from "../match/shared-payloads.ts";
import type { Device, Party } from "../party/party.ts";
import { findDevice } from "../party/queries.ts";

const textOf = onceIfFrozen((...[, payload]) => JSON.stringify(payload));

/** A device while it is connected, with what it has been told so far. */
export class Connection {
  readonly deviceId: number;
  /** A device changes its role by connecting again. */
  readonly role: Role;
  /** The seats of the current match that it may send input for. */
  seats: number[] = [];
  /** How many ticks ahead of the server it has asked to run. */
  lead = 0;
  silentSeconds = 0;
  #told = new Map<number, string>();

  constructor(device: Device, readonly link: Link) {
    this.deviceId = device.id;
    this.role = device.role;
  }

  /** Sends a message, unless the last one of its type said the same. Returns whether it did. */
  update(...message: DownMessage): boolean {
    const text = textOf(...message);
    if (this.#told.get(message[0]) === text) return false;
    this.#told.set(message[0], text);
    this.link.send(...message);
    return true;
  }

  welcome(party: Party): void {
    const { deviceId, role } = this;
    const { settings } = findDevice(party, deviceId)!;
    this.update(Down.welcome, { deviceId, role, settings });
  }
}
