/** A simulated device in a room, on the real client's code. */

import type { Room } from "@colyseus/sdk";
import { effect } from "@preact/signals-core";
import { randomBytes } from "node:crypto";
import type { Caller } from "../client/net/api.ts";
import { Predictor } from "../client/net/predictor.ts";
import type { RoomClient } from "../client/net/room-client.ts";
import { RoomSocket } from "../client/net/room-socket.ts";
import { primaryEvent } from "../client/net/scene-model.ts";
import { Down, Up } from "../shared/protocol/messages.ts";
import type { Role } from "../shared/protocol/party-view.ts";
import type { Game } from "../shared/sim/game.ts";
import type { Target } from "./cost.ts";
import { countBytes, type Totals } from "./totals.ts";

/** In place of the server's words, which are for a player with an old page. */
const OTHER_VERSION =
  "The server runs another version of Fieldhouse. Run the test with the server's version.";

const newKey = () => randomBytes(32).toString("hex");

export function stranger(target: Target): Caller & { secret: string } {
  return { origin: target.origin, adminToken: target.adminToken, secret: newKey() };
}

export interface VisitorWish {
  role: Role;
  /** The game, if it is to decode and simulate the match as a browser does. The rest only receive it. */
  simulates: Game | null;
  /** For a caller that updates the client itself: how seldom the socket need do so. */
  updateMs?: number;
}

export class Visitor {
  readonly socket: RoomSocket;
  readonly client: RoomClient;
  /** Its seat while a match is being played; otherwise −1. */
  seat = -1;
  #answeredScene = "";
  #skippedTick = -1;

  constructor(
    private readonly target: Target,
    code: string,
    private readonly wish: VisitorWish,
    private readonly totals: Totals,
    private readonly identity = { caller: stranger(target), deviceKey: newKey() },
  ) {
    const seat = { deviceKey: identity.deviceKey, role: wish.role };
    const onOpen = (room: Room) => countBytes(room, totals);
    this.socket = new RoomSocket(identity.caller, code, seat, onOpen, wish.updateMs);
    this.client = this.socket.client;
    this.client.listeners.add((...[type]) => {
      if (type === Down.match) this.#watch();
      if (type === Down.match || type === Down.party) this.#findSeat();
    });
    effect(() => {
      const status = this.socket.status.value;
      if (status.name !== "closed" || status.reason === "left") return;
      totals.noteError(status.reason === "stale" ? OTHER_VERSION : status.message);
    });
  }

  /** Whether it has no socket, through no wish of its own. */
  get isLost(): boolean {
    const status = this.socket.status.peek();
    return status.name === "reconnecting" || (status.name === "closed" && status.reason !== "left");
  }

  /** The same device after a reload, on its way back to its place. */
  comeBack(): Visitor {
    return new Visitor(this.target, this.socket.code, this.wish, this.totals, this.identity);
  }

  /** Settles once it is in the room, or has been refused. */
  entered(): Promise<void> {
    return new Promise((resolve) =>
      effect(() => {
        if (this.client.party.value || this.socket.status.value.name === "closed") resolve();
      })
    );
  }

  /** Does what an eager player does between the action: gets ready, and skips each replay. */
  hurryAlong(): void {
    const { client } = this;
    const clock = client.clock.peek();
    if (
      clock?.showing === "replay" && clock.holdTick !== this.#skippedTick &&
      client.liveTick() === null
    ) {
      this.#skippedTick = clock.holdTick;
      client.send(Up.request, "skipReplay");
    }
    const [person] = client.people.peek();
    const shown = person && client.sceneOf(person.id);
    const event = shown && shown.scene.id !== this.#answeredScene && primaryEvent(shown.scene);
    if (!event) return;
    this.#answeredScene = event.id;
    client.send(Up.scene, [person.id, shown.layer, event]);
  }

  #findSeat(): void {
    const { client } = this;
    const [person] = client.people.peek();
    const playing = person && client.party.peek()?.phase.name === "playing";
    this.seat = playing ? client.seatOf(person.id) : -1;
  }

  #watch(): void {
    const match = this.client.match.peek();
    if (!match || this.wish.role === "phone" || this.client.predictor) return;
    if (this.wish.simulates) this.client.watch(new Predictor(this.wish.simulates, match.setup));
    else this.client.send(Up.watch, match.id);
  }
}
