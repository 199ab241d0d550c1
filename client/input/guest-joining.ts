/** Sits down whoever presses a keyboard or a gamepad that nobody plays with yet. */

import { signal } from "@preact/signals";
import { Up } from "../../shared/protocol/messages.ts";
import { MAX_PEOPLE } from "../../shared/protocol/party-view.ts";
import type { RoomClient } from "../net/room-client.ts";
import type { InputDevices } from "./devices.ts";

/** A question that nobody answers goes away by itself: a TV may have nobody near it. */
const ASKING_MS = 8000;

export class GuestJoining {
  /** Whose press waits to be confirmed: a gamepad's `index`, or null for the keyboard. */
  readonly asking = signal<{ gamepad: number | null } | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly client: RoomClient, private readonly devices: InputDevices) {}

  /** A cup deals its entrants into heats that wait for them, so there it takes a second press. */
  press(gamepad: number | null): void {
    const { cup, people } = this.client.party.peek()!;
    if (people.length >= MAX_PEOPLE) return;
    if (!cup || this.asking.peek()?.gamepad === gamepad) return this.join(gamepad);
    this.cancel();
    this.asking.value = { gamepad };
    this.#timer = setTimeout(() => this.cancel(), ASKING_MS);
  }

  join(gamepad: number | null): void {
    this.cancel();
    if (gamepad !== null) this.devices.reserve(gamepad, this.client.people.peek().length);
    this.client.send(Up.addPerson, null);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.asking.value = null;
  }
}
