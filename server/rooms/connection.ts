import { Down, type DownMessage } from "../../shared/protocol/messages.ts";
import type { Link } from "./link.ts";
import type { Device } from "./party.ts";
import { onceIfFrozen } from "./shared-payloads.ts";

const textOf = onceIfFrozen((...[, payload]) => JSON.stringify(payload));

/** A device while it is connected, with what it has been told so far. */
export class Connection {
  /** The seats of the current match that it may send input for. */
  seats: number[] = [];
  silentSeconds = 0;
  #told = new Map<number, string>();

  constructor(readonly device: Device, readonly link: Link, readonly sharedOrigin: string | null) {}

  /** Sends a message, unless the last one of its type said the same. Returns whether it did. */
  update(...message: DownMessage): boolean {
    const text = textOf(...message);
    if (this.#told.get(message[0]) === text) return false;
    this.#told.set(message[0], text);
    this.link.send(...message);
    return true;
  }

  welcome(): void {
    const { id: deviceId, role, settings } = this.device;
    this.update(Down.welcome, { deviceId, role, settings, sharedOrigin: this.sharedOrigin });
  }
}
