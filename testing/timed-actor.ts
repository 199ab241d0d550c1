import type { RoomClient } from "../client/net/room-client.ts";
import type { Game } from "../shared/sim/game.ts";
import { pack, unpack } from "../shared/sim/input.ts";
import { between, createRandom } from "../shared/sim/random.ts";

/** Works any game's timed action on and off at uneven times, and notes the tick seen at each. */
export class TimedActor {
  readonly actions: { tick: number; value: boolean | number }[] = [];
  #random = createRandom(3);
  #nextMs = 0;
  #on = false;

  constructor(private readonly game: Game, private readonly client: RoomClient) {}

  /** Returns whether it acted. */
  update(nowMs: number): boolean {
    const { game: { card }, client } = this;
    const seen = client.liveTick();
    if (seen === null || nowMs < this.#nextMs) return false;
    this.#nextMs = nowMs + between(this.#random, 120, 380);
    this.#on = !this.#on;
    const sample = pack(card.input, { [card.timedAction]: Number(this.#on) });
    client.offer(client.seatOf(client.people.value[0].id), card.input, sample);
    this.actions.push({
      tick: Math.floor(seen),
      value: unpack(card.input, sample)[card.timedAction],
    });
    return true;
  }
}
