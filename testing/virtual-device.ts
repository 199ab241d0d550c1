/** A real `RoomClient`, joined to a room by a pretend network that runs on pretend time. */

import { Predictor } from "../client/net/predictor.ts";
import { RoomClient } from "../client/net/room-client.ts";
import { primaryEvent } from "../client/net/scene-model.ts";
import { type DownMessage, Up, type UpMessage } from "../shared/protocol/messages.ts";
import type { PersonView } from "../shared/protocol/party-view.ts";
import type { Game } from "../shared/sim/game.ts";
import { type InputValues, pack } from "../shared/sim/input.ts";
import { between, type Random } from "../shared/sim/random.ts";

export interface Delay {
  roundTripMs: number;
  jitterMs: number;
}

export const LAGGY: Delay = { roundTripMs: 150, jitterMs: 30 };
export const INSTANT: Delay = { roundTripMs: 0, jitterMs: 0 };

/** What a device needs of its room, besides a socket. */
export interface Surroundings {
  readonly nowMs: number;
  readonly random: Random;
  findGame(id: string): Game;
}

/** Opens a socket to the room. It is given the device's end, and returns the room's. */
export type Dial = (
  device: { send(...message: DownMessage): void; close(): void },
) => { send(...message: UpMessage): void; close(): void };

/** One direction of a connection: late, uneven, and in order. */
class Wire {
  roundTripMs: number;
  jitterMs: number;
  #queue: { dueMs: number; deliver(): void }[] = [];

  constructor(private readonly room: Surroundings, delay: Delay) {
    this.roundTripMs = delay.roundTripMs;
    this.jitterMs = delay.jitterMs;
  }

  post(deliver: () => void): void {
    const { room, roundTripMs, jitterMs } = this;
    const jitter = between(room.random, -jitterMs, jitterMs);
    this.#queue.push({ dueMs: room.nowMs + roundTripMs / 2 + jitter, deliver });
  }

  flush(): void {
    while (this.#queue[0]?.dueMs <= this.room.nowMs) this.#queue.shift()!.deliver();
  }
}

export class VirtualDevice {
  readonly client: RoomClient;
  /** Every message that it has been sent. */
  readonly heard: DownMessage[] = [];
  stalledUntil = 0;
  online = false;
  /** Called several times a tick. */
  onStep = () => {};
  up!: Wire;
  down!: Wire;
  socket!: ReturnType<Dial>;

  constructor(readonly room: Surroundings, private readonly dial: Dial, readonly delay: Delay) {
    // No two clocks agree.
    const skewMs = between(room.random, -1e6, 1e6);
    this.client = new RoomClient((...message) => {
      const { up, socket } = this;
      if (this.online) up.post(() => socket.send(...message));
    }, () => room.nowMs + skewMs);
    this.connect();
  }

  get person(): PersonView {
    return this.client.people.value[0];
  }

  get seat(): number {
    return this.client.seatOf(this.person.id);
  }

  connect(): void {
    const [up, down] = [new Wire(this.room, this.delay), new Wire(this.room, this.delay)];
    Object.assign(this, { up, down, online: true });
    this.socket = this.dial({
      send: (type, payload) => {
        const copy = payload instanceof Uint8Array ? payload.slice() : structuredClone(payload);
        const message = [type, copy] as DownMessage;
        down.post(() => {
          this.heard.push(message);
          this.client.receive(...message);
        });
      },
      close: () => down.post(() => this.online = false),
    });
    this.client.connected();
  }

  drop(): void {
    this.online = false;
    this.socket.close();
  }

  step(): void {
    if (!this.online) return;
    const { client, room } = this;
    if (room.nowMs >= this.stalledUntil) {
      this.up.flush();
      this.down.flush();
    }
    client.update();
    const match = client.match.value;
    if (match && !client.predictor && client.welcome.value?.role !== "phone") {
      client.watch(new Predictor(room.findGame(match.game), match.setup));
    }
    this.onStep();
  }

  hold(input: InputValues): void {
    const layout = this.room.findGame(this.client.match.value!.game).card.input;
    this.client.offer(this.seat, layout, pack(layout, input));
  }

  /** Presses the yellow button of its menu, which is Ready in a lobby and Rematch after a match. */
  getReady(): void {
    const event = primaryEvent(this.client.sceneOf(this.person.id)?.scene ?? null);
    if (!event) throw new Error(`${this.person.name} has no button by which to get ready.`);
    this.client.send(Up.scene, [this.person.id, "menu", event]);
  }
}
