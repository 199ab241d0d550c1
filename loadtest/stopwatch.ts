/** What a client can time by itself: how late the server's ticks are, and how long a press takes. */

import type { RoomClient } from "../client/net/room-client.ts";
import { Down } from "../shared/protocol/messages.ts";
import { type InputLayout, isEdge, withoutSecrets } from "../shared/sim/input.ts";
import { TICK_MS } from "../shared/sim/time.ts";
import { noteTime } from "./histogram.ts";
import type { Totals } from "./totals.ts";

/** Times one room, at a client that simulates its match. */
export class Stopwatch {
  /** Oldest first. */
  #unheard: { seat: number; sample: number; sentMs: number }[] = [];
  #lastSamples: number[] = [];

  constructor(private readonly layout: InputLayout, private readonly totals: Totals) {}

  listenAt(client: RoomClient): void {
    client.listeners.add((...[type, payload]) => {
      if (type === Down.state) this.#timeState(client);
      else if (type === Down.inputs) this.#timePresses(payload);
      else if (type === Down.pending) this.#unheard = [];
    });
  }

  /** Another device has sent a sample. Only a press is timed, since a stick's moves wait for a batch. */
  noteSent(seat: number, whole: number): void {
    const sample = withoutSecrets(this.layout, whole);
    if (isEdge(this.layout, this.#lastSamples[seat] ?? 0, sample)) {
      this.#unheard.push({ seat, sample, sentMs: performance.now() });
    }
    this.#lastSamples[seat] = sample;
  }

  #timePresses(flat: readonly number[]): void {
    for (let i = 0; i < flat.length; i += 3) {
      const [seat, , sample] = flat.slice(i, i + 3);
      const press = this.#unheard.find((sent) => sent.seat === seat && sent.sample === sample);
      if (!press) continue;
      noteTime(this.totals.inputDelays, performance.now() - press.sentMs);
      this.#unheard = this.#unheard.filter((sent) =>
        sent.seat !== seat || sent.sentMs > press.sentMs
      );
    }
  }

  #timeState(client: RoomClient): void {
    const clock = client.clock.peek();
    const world = client.predictor?.timeline.latestSnapshot;
    if (!world || !clock || clock.holdUntil === null || world.tick <= clock.holdTick) return;
    const { offset, roundTrip } = client.serverClock;
    const dueServerTick = clock.holdUntil + world.tick - clock.holdTick;
    const leftServerTick = performance.now() / TICK_MS + offset - roundTrip / 2;
    noteTime(this.totals.tickLateness, (leftServerTick - dueServerTick) * TICK_MS);
  }
}
