/** Passes emotes and cheers on to a room, at a rate that no one person can flood it with. */

import type { Cheer } from "../../shared/protocol/cup-view.ts";
import { Down } from "../../shared/protocol/messages.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import type { Connections } from "./connections.ts";

const EMOTE_TICKS = ticksIn(1);
const CHEER_TICKS = ticksIn(0.25);

/** By person: the server tick until which they must wait. */
type Waits = Map<number, number>;

function takeTurn(waits: Waits, personId: number, serverTick: number, waitTicks: number): boolean {
  for (const [id, until] of waits) if (until <= serverTick) waits.delete(id);
  if (waits.has(personId)) return false;
  waits.set(personId, serverTick + waitTicks);
  return true;
}

export class Reactions {
  #emotes: Waits = new Map();
  #cheers: Waits = new Map();

  constructor(private readonly connections: Connections) {}

  emote(personId: number, emote: number, serverTick: number): void {
    if (!takeTurn(this.#emotes, personId, serverTick, EMOTE_TICKS)) return;
    for (const { link } of this.connections) link.send(Down.emote, [personId, emote]);
  }

  cheer(personId: number, cheer: Cheer, serverTick: number): void {
    if (!takeTurn(this.#cheers, personId, serverTick, CHEER_TICKS)) return;
    for (const { role, link } of this.connections) {
      if (role !== "phone") link.send(Down.cheer, [personId, cheer]);
    }
  }
}
