/** Keeps a `RoomClient` connected to its room, through drops, until the room or the player ends it. */

import type { Room } from "@colyseus/sdk";
import { signal } from "@preact/signals-core";
import { unpack } from "msgpackr";
import type { SeatRequest } from "../../shared/protocol/entry.ts";
import { Down, type DownMessage, PACKED, Up } from "../../shared/protocol/messages.ts";
import { TICK_MS, ticksIn } from "../../shared/sim/time.ts";
import { ApiError, type Caller } from "./api.ts";
import { takeSeat } from "./entry.ts";
import { RoomClient } from "./room-client.ts";

export type SocketStatus =
  | { name: "connecting" | "open" | "reconnecting" }
  /** For good. `reason` is a `Goodbye`'s or an `ApiError`'s, or "left". */
  | { name: "closed"; reason: string; message: string };

const UPDATE_MS = 50;
/** A socket can die with no event, as when a phone changes network. */
const DEAD_AFTER_TICKS = ticksIn(5);
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

export class RoomSocket {
  readonly status = signal<SocketStatus>({ name: "connecting" });
  readonly client = new RoomClient(
    (type, payload) => this.#room?.send(type, payload),
    () => performance.now(),
  );
  #room: Room | null = null;
  #updates: ReturnType<typeof setInterval>;

  constructor(
    private readonly caller: Caller,
    readonly code: string,
    private readonly wish: Omit<SeatRequest, "version">,
    /** Is shown each socket as it opens, for a load test to count its traffic. */
    private readonly onOpen?: (room: Room) => void,
    /** A load test has too many sockets for each to keep so quick a timer. */
    updateMs = UPDATE_MS,
  ) {
    this.#updates = setInterval(() => this.#update(), updateMs);
    void this.#connect(FIRST_RETRY_MS);
  }

  /** Gives up this device's place. */
  leave(): void {
    this.client.send(Up.request, "leave");
    this.close();
  }

  /** Hangs up for good. The room keeps this device's place for a while. */
  close(reason = "left", message = "You have left the room."): void {
    clearInterval(this.#updates);
    this.#hangUp();
    if (this.status.peek().name !== "closed") {
      this.status.value = { name: "closed", reason, message };
    }
  }

  /** Drops the socket and opens another. */
  reconnect(): void {
    if (!this.#room) return;
    this.#hangUp();
    this.status.value = { name: "reconnecting" };
    void this.#connect(FIRST_RETRY_MS);
  }

  #hangUp(): void {
    const room = this.#room;
    this.#room = null;
    room?.connection.close();
  }

  #update(): void {
    if (!this.#room) return;
    this.client.update();
    const silence = this.client.serverClock.silence(performance.now() / TICK_MS);
    if (silence > DEAD_AFTER_TICKS) this.reconnect();
  }

  async #connect(retryMs: number): Promise<void> {
    if (this.status.peek().name === "closed") return;
    try {
      this.#adopt(await takeSeat(this.caller, `rooms/${this.code}`, this.#wishNow()));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A newcomer is told of a passing refusal. Someone who has a place waits it out.
      const passing = error.reason === "unreachable" ||
        (error.mayPass && this.status.peek().name === "reconnecting");
      if (!passing) return this.close(error.reason, error.message);
      // A whole server's devices drop together, and must not all come back together.
      const waitMs = retryMs * (1 - Math.random() / 2);
      setTimeout(() => this.#connect(Math.min(2 * retryMs, SLOWEST_RETRY_MS)), waitMs);
    }
  }

  /** Once it has been let in, it asks for the place that it was given. */
  #wishNow(): Omit<SeatRequest, "version"> {
    const role = this.client.welcome.peek()?.role;
    return role ? { deviceKey: this.wish.deviceKey, role, resuming: true } : this.wish;
  }

  #adopt(room: Room): void {
    this.#room = room;
    if (this.status.peek().name === "closed") return this.leave();
    room.onMessage("*", (kind, content) => {
      if (room !== this.#room) return;
      const message = (kind === PACKED ? unpack(content) : [kind, content]) as DownMessage;
      const [type, payload] = message;
      if (type === Down.goodbye) return this.close(payload.reason, payload.message);
      this.client.receive(...message);
      // A hidden tab's timers are slowed, but its messages are not.
      this.client.update();
    });
    room.onLeave(() => room === this.#room && this.reconnect());
    this.onOpen?.(room);
    this.client.connected();
    this.status.value = { name: "open" };
  }
}
