import { Down, type DownMessage } from "../../shared/protocol/messages.ts";
import type { Link } from "./link.ts";
import type { Device } from "./party.ts";

/** A device while it is connected, with what it has been told so far. */
export class Connection {
  /** The seats of the current match that it may send input for. */
  seats: number[] = [];
  silentSeconds = 0;
  #told = new Map<number, string>();

  constructor(readonly device: Device, readonly link: Link, readonly sharedOrigin: string | null) {}

  /** Sends a message, unless the last one of its type said the same. */
  update(...message: DownMessage): void {
    const text = JSON.stringify(message[1]);
    if (this.#told.get(message[0]) === text) return;
    this.#told.set(message[0], text);
    this.link.send(...message);
  }

  welcome(): void {
    const { id: deviceId, role, settings } = this.device;
    this.update(Down.welcome, { deviceId, role, settings, sharedOrigin: this.sharedOrigin });
  }
}
