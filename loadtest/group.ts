/** The simulated people of one room. */

import { effect } from "@preact/signals-core";
import { setTimeout as sleep } from "node:timers/promises";
import { createRoom } from "../client/net/new-room.ts";
import { MAX_PEOPLE, type Role } from "../shared/protocol/party-view.ts";
import { optionsFrom } from "../shared/sim/card.ts";
import type { BotLevel, Game } from "../shared/sim/game.ts";
import { checkStates } from "./checker.ts";
import type { Target } from "./cost.ts";
import { Hand } from "./hand.ts";
import { Stopwatch } from "./stopwatch.ts";
import type { Totals } from "./totals.ts";
import { stranger, Visitor } from "./visitor.ts";

export interface GroupPlan {
  /** Whether people play by phone, with one screen a room. */
  phones: boolean;
  /** For each room. */
  spectators: number;
  /** With a level, one person plays against bots. With none, people take every seat. */
  bots?: BotLevel;
  /** Whether the server is asked to store nothing of these rooms. */
  forgetful: boolean;
}

interface Player {
  /** Its place in `visitors`. */
  index: number;
  hand: Hand;
  playedMs: number;
  dueMs: number;
}

const ENTRY_TIMEOUT_MS = 15_000;
const AWAY_MS = { min: 500, max: 2500 };
/** How often someone who is not playing looks at their screen. */
const GLANCE_MS = 100;
/** Each message and each glance updates a player's client, so its own timer is hardly needed. */
const PLAYER_UPDATE_MS = 1000;
/** A client works out every tick, however seldom it is asked for a picture. */
const PICTURE_MS = 100;

/** How many people fill a room of this game. */
export function seatsIn({ card }: Game): number {
  const { sides, perSide } = card.seating(optionsFrom(card, card.versus));
  return Math.min(sides.max * perSide.max, MAX_PEOPLE);
}

export class Group {
  /** In a sampled room, the first runs the whole client. */
  readonly visitors: Visitor[] = [];
  readonly players: Player[] = [];
  /** Until then, `play` has nothing to do. */
  dueMs = Infinity;
  #stopwatch: Stopwatch | null;
  #pictureMs: number;

  constructor(
    private readonly target: Target,
    private readonly game: Game,
    private readonly plan: GroupPlan,
    private readonly totals: Totals,
    sampled: boolean,
  ) {
    this.#stopwatch = sampled ? new Stopwatch(game.card.input, totals) : null;
    this.#pictureMs = sampled ? 0 : Infinity;
  }

  /** Makes the room and fills it. If that fails, call `leave`. */
  async open(): Promise<void> {
    const { card } = this.game;
    const { phones, spectators, bots, forgetful } = this.plan;
    const people = bots ? 1 : seatsIn(this.game);
    const code = await createRoom(stranger(this.target), {
      game: card.id,
      options: card.versus,
      forgetful,
      ...(bots && { startAtOnce: true, botLevel: bots }),
    });
    const roles: Role[] = [
      ...phones ? ["screen"] : [],
      ...Array(people).fill(phones ? "phone" : "player"),
      ...Array(spectators).fill("spectator"),
    ];
    for (const [index, role] of roles.entries()) {
      const plays = role === "player" || role === "phone";
      const simulates = index === 0 && this.#stopwatch ? this.game : null;
      const wish = { role, simulates, updateMs: plays ? PLAYER_UPDATE_MS : undefined };
      await this.#admit(index, new Visitor(this.target, code, wish, this.totals));
      if (!plays) continue;
      const hand = new Hand(card.input, Math.floor(Math.random() * 2 ** 32));
      this.players.push({ index, hand, playedMs: performance.now(), dueMs: 0 });
    }
    this.dueMs = 0;
  }

  /** One player's device goes offline for a moment, and then takes its place again. */
  async dropSomeone(): Promise<void> {
    const { index } = this.players[Math.floor(Math.random() * this.players.length)];
    this.visitors[index].socket.close();
    await sleep(AWAY_MS.min + Math.random() * (AWAY_MS.max - AWAY_MS.min));
    await this.#admit(index, this.visitors[index].comeBack());
    this.totals.turnover.reconnections++;
  }

  leave(): void {
    this.dueMs = Infinity;
    for (const { socket } of this.visitors) socket.leave();
  }

  play(nowMs: number): void {
    if (nowMs >= this.#pictureMs) {
      this.visitors[0].client.predict();
      this.#pictureMs = nowMs + PICTURE_MS;
    }
    this.dueMs = this.#pictureMs;
    for (const player of this.players) {
      if (nowMs >= player.dueMs) this.#act(player, nowMs);
      this.dueMs = Math.min(this.dueMs, player.dueMs);
    }
  }

  #act(player: Player, nowMs: number): void {
    const { totals } = this;
    const visitor = this.visitors[player.index];
    const { seat, client, socket } = visitor;
    const elapsedMs = nowMs - player.playedMs;
    player.playedMs = nowMs;
    player.dueMs = nowMs + GLANCE_MS;
    totals.seatMs += elapsedMs;
    if (socket.status.peek().name !== "open") return;
    if (seat < 0 || client.liveTick() === null) {
      client.update();
      return visitor.hurryAlong();
    }

    totals.runningSeatMs += elapsedMs;
    const sample = player.hand.sample(nowMs);
    player.dueMs = player.hand.dueMs;
    if (!client.offer(seat, this.game.card.input, sample)) return;
    totals.inputs++;
    if (player.index > 0) this.#stopwatch?.noteSent(seat, sample);
  }

  async #admit(index: number, visitor: Visitor): Promise<void> {
    const { client, socket } = this.visitors[index] = visitor;
    effect(() => {
      if (socket.status.value.name === "reconnecting") this.totals.noteError("A socket was lost.");
    });
    if (index === 0) this.#countMatches(visitor);
    if (index === 0 && this.#stopwatch) {
      checkStates(client, this.totals);
      this.#stopwatch.listenAt(client);
    }
    const giveUp = setTimeout(
      () => socket.close("unreachable", "A player could not get into a room."),
      ENTRY_TIMEOUT_MS,
    );
    await visitor.entered();
    clearTimeout(giveUp);
    if (socket.status.peek().name === "closed") throw new Error("A room could not be filled.");
  }

  #countMatches({ client }: Visitor): void {
    let last: string | undefined;
    effect(() => {
      const phase = client.party.value?.phase.name;
      if (phase === "result" && last === "playing") this.totals.turnover.matchesFinished++;
      last = phase;
    });
  }
}
