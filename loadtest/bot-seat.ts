import type { Predictor } from "../client/net/predictor.ts";
import type { RoomClient } from "../client/net/room-client.ts";
import type { AnyBot } from "../shared/sim/bots.ts";
import { pack } from "../shared/sim/input.ts";

/** Puts a bot where a person would be: it sees a client's prediction, and acts through its socket. */
export class BotSeat {
  readonly predictor: Predictor;
  /** By the tick seen: what the bot then wanted to hold. */
  #wanted: number[] = [];

  constructor(
    private readonly client: RoomClient,
    private readonly seat: number,
    private readonly bot: AnyBot,
  ) {
    this.predictor = client.predictor!;
  }

  /** Call it about once a tick. */
  update(): void {
    const { client, predictor, bot } = this;
    const { input } = predictor.game.card;
    const tick = Math.floor(predictor.reach(client.liveTick() ?? -1) ?? -1);
    if (tick < 0) return;
    while (this.#wanted.length <= tick) {
      const decision = bot.decide(predictor.timeline.worldAt(this.#wanted.length));
      this.#wanted.push(decision ? pack(input, decision) : this.#wanted.at(-1) ?? 0);
    }
    client.offer(this.seat, input, this.#wanted[tick - bot.reactionTicks] ?? 0);
  }
}
