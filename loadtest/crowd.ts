/** Rooms full of simulated people, all played by one timer. */

import { createRoom } from "../client/net/entry.ts";
import { MAX_PEOPLE } from "../shared/protocol/party-view.ts";
import { optionsFrom } from "../shared/sim/card.ts";
import type { Game } from "../shared/sim/game.ts";
import { TICK_MS } from "../shared/sim/time.ts";
import { checkStates } from "./checker.ts";
import type { Target } from "./cost.ts";
import { Hand } from "./hand.ts";
import { Totals } from "./totals.ts";
import { stranger, Visitor, type VisitorWish } from "./visitor.ts";

export interface CrowdPlan {
  /** Rooms take these in turn. */
  games: readonly Game[];
  /** Whether people play by phone, with one screen a room. */
  phones: boolean;
  /** For each room. */
  spectators: number;
  /** Whether the server is asked to store nothing of these rooms. */
  forgetful: boolean;
}

/** One room in this many has a client that simulates the match. */
const SIMULATED_EVERY = 10;
const JOINING_AT_ONCE = 8;

export class Crowd {
  readonly totals = new Totals();
  readonly visitors: Visitor[] = [];
  readonly players: { visitor: Visitor; game: Game; hand: Hand }[] = [];
  rooms = 0;
  #begun = 0;
  #timer = setInterval(() => this.#play(), TICK_MS);

  constructor(private readonly target: Target, private readonly plan: CrowdPlan) {}

  /** Opens rooms until `rooms` have been tried. One that is refused counts as an error. */
  async growTo(rooms: number, onProgress: (done: number) => void): Promise<void> {
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, async () => {
      while (this.#begun < rooms) {
        await this.#open(this.#begun++).catch((error: Error) =>
          this.totals.noteError(error.message)
        );
        onProgress(this.rooms);
      }
    }));
  }

  leave(): void {
    clearInterval(this.#timer);
    for (const { socket } of this.visitors) socket.leave();
  }

  /** Every seat of the game's contest is taken by a person. */
  async #open(number: number): Promise<void> {
    const { games, phones, spectators, forgetful } = this.plan;
    const game = games[number % games.length];
    const { id, versus, seating } = game.card;
    const { sides, perSide } = seating(optionsFrom(game.card, versus));
    const code = await createRoom(stranger(this.target), { game: id, options: versus, forgetful });

    let simulates = Math.floor(number / games.length) % SIMULATED_EVERY === 0;
    const enter = async (role: VisitorWish["role"]) => {
      const visitor = new Visitor(this.target, code, { role, simulates }, this.totals);
      if (simulates) checkStates(visitor.client, this.totals);
      simulates = false;
      this.visitors.push(visitor);
      await visitor.entered();
      return visitor;
    };
    if (phones) await enter("screen");
    const seated: Visitor[] = [];
    while (seated.length < Math.min(sides.max * perSide.max, MAX_PEOPLE)) {
      seated.push(await enter(phones ? "phone" : "player"));
    }
    for (let i = 0; i < spectators; i++) await enter("spectator");
    for (const visitor of seated) {
      this.players.push({ visitor, game, hand: new Hand(game.card.input, this.players.length) });
    }
    this.rooms++;
  }

  #play(): void {
    const nowMs = performance.now();
    for (const { visitor, game, hand } of this.players) {
      const { seat, client } = visitor;
      const running = seat >= 0 && client.liveTick() !== null;
      this.totals.seatTicks++;
      if (running) {
        this.totals.runningSeatTicks++;
        if (client.offer(seat, game.card.input, hand.sample(nowMs))) this.totals.inputs++;
      } else visitor.hurryAlong();
    }
    for (const { client } of this.visitors) if (client.mirror) client.picture();
  }
}
