/** Devices that a benchmark lets into rooms, and sends home again. */

import { effect } from "@preact/signals-core";
import { setTimeout as sleep } from "node:timers/promises";
import { findQuickMatch } from "../../client/net/entry.ts";
import type { RoomClient } from "../../client/net/room-client.ts";
import { RoomSocket } from "../../client/net/room-socket.ts";
import { Down, Up } from "../../shared/protocol/messages.ts";
import type { Role } from "../../shared/protocol/party-view.ts";
import type { Target } from "../cost.ts";
import { stranger } from "../visitor.ts";

/** For their rooms to end, before the next thing is measured. */
const GOODBYE_MS = 1000;

/** Settles once `holds`, which reads signals, is true. */
export async function until(holds: () => unknown): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const stop = effect(() => void (holds() && resolve()));
  await promise;
  stop();
}

/** They hear all that a browser would, and neither draw nor play. */
export class Guests {
  #sockets: RoomSocket[] = [];

  constructor(private readonly server: Target) {}

  /** Throws if it is refused, since a time for that would mean nothing. */
  async enter(code: string, role: Role, caller = stranger(this.server)): Promise<RoomClient> {
    const { client, status } = this.#connect(code, role, caller);
    await until(() => client.party.value || status.value.name === "closed");
    const ending = status.peek();
    if (ending.name === "closed") throw new Error(`A ${role} was refused: ${ending.message}`);
    return client;
  }

  /** Settles once a match has begun. If its rival never comes, it queues again, as a page does. */
  async playQuickMatch(game: string): Promise<void> {
    const caller = stranger(this.server);
    for (let returning = false;; returning = true) {
      const code = await findQuickMatch(caller, game, 1, returning);
      const { client, status } = this.#connect(code, "player", caller);
      await until(() => client.match.value || status.value.name === "closed");
      const ending = status.peek();
      if (ending.name !== "closed") return;
      // A room has ended if this guest is the one who came too late.
      if (ending.reason !== "unmatched" && ending.reason !== "ended") {
        throw new Error(`A player was refused: ${ending.message}`);
      }
    }
  }

  async leave(): Promise<void> {
    for (const socket of this.#sockets.splice(0)) socket.leave();
    await sleep(GOODBYE_MS);
  }

  #connect(code: string, role: Role, caller: ReturnType<typeof stranger>): RoomSocket {
    const socket = new RoomSocket(caller, code, { role, deviceKey: caller.secret });
    const { client } = socket;
    this.#sockets.push(socket);
    client.listeners.add((...[type, match]) => {
      if (type === Down.match && match && role !== "phone") client.send(Up.watch, match.id);
    });
    return socket;
  }
}
