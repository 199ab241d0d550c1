/** Rooms full of simulated people, all played by one timer. */

import { ApiError } from "../client/net/api.ts";
import { within } from "../server/base/within.ts";
import type { Game } from "../shared/sim/game.ts";
import { TICK_MS } from "../shared/sim/time.ts";
import type { Target } from "./cost.ts";
import { Effort } from "./effort.ts";
import { Group, type GroupPlan } from "./group.ts";
import { Totals } from "./totals.ts";
import type { Visitor } from "./visitor.ts";

/** Both are averages for one room. Each comes at random. */
export interface Churn {
  /** Until everyone leaves, and a new room takes its place. */
  roomSeconds: number;
  /** Between two drops of a player, who reconnects. */
  dropSeconds: number;
}

export interface CrowdPlan extends GroupPlan {
  /** Rooms take these in turn. */
  games: readonly Game[];
  /** With none, nobody leaves or reconnects. */
  churn?: Churn;
}

/** Which of a test's rooms a crowd has: `index`, and every `count`-th after it. */
export interface Share {
  index: number;
  count: number;
}

/** One room in this many of each game runs a whole client. A prime spreads them over processes. */
const SAMPLED_EVERY = 11;
/** A whole client costs the generator as much as many rooms do. */
const MOST_SAMPLED = 15;
const JOINING_AT_ONCE = 8;
/** Refusals that say the server will take no more rooms, and not that anything is broken. */
const NO_MORE_ROOMS = ["busy", "limited"];
/** Someone who is away or on the way in has to arrive, to give their place up. */
const LAST_ARRIVALS_MS = 5000;

interface Slot {
  number: number;
  group: Group;
  /** Whether it is being replaced, or someone is away from it. */
  changing: boolean;
}

export class Crowd {
  readonly totals = new Totals();
  readonly effort = new Effort();
  /** Why the server would not make a room, once that has happened. */
  refusal: string | null = null;
  #slots: Slot[] = [];
  #opening = new Set<Group>();
  #changes = new Set<Promise<unknown>>();
  #begun = 0;
  #growing = true;
  #playedMs = performance.now();
  #timer = setInterval(() => this.#play(), TICK_MS);

  constructor(
    private readonly target: Target,
    private readonly plan: CrowdPlan,
    private readonly share: Share = { index: 0, count: 1 },
  ) {}

  get rooms(): number {
    return this.#slots.length;
  }

  get visitors(): Visitor[] {
    return this.#slots.flatMap(({ group }) => group.visitors);
  }

  get playerCount(): number {
    return this.#slots.reduce((sum, { group }) => sum + group.players.length, 0);
  }

  /** Opens its share of `rooms`. After one that cannot be opened, it tries no more. */
  async growTo(rooms: number): Promise<void> {
    const { index, count } = this.share;
    const next = () => index + count * this.#begun;
    await this.#track(Promise.all(Array.from({ length: JOINING_AT_ONCE }, async () => {
      while (this.#growing && next() < rooms) {
        const number = next();
        this.#begun++;
        const group = await this.#open(number);
        if (group) this.#slots.push({ number, group, changing: false });
        else this.#growing = false;
      }
    })));
  }

  /** Everyone gives their place up, so that the rooms end at once. */
  async leave(): Promise<void> {
    this.#growing = false;
    clearInterval(this.#timer);
    await within(LAST_ARRIVALS_MS, Promise.all(this.#changes));
    for (const group of [...this.#opening, ...this.#slots.map(({ group }) => group)]) group.leave();
  }

  async #open(number: number): Promise<Group | null> {
    const { games } = this.plan;
    const turn = Math.floor(number / games.length);
    const sampled = turn % SAMPLED_EVERY === 0 && number < MOST_SAMPLED * SAMPLED_EVERY;
    const game = games[number % games.length];
    const group = new Group(this.target, game, this.plan, this.totals, sampled);
    this.#opening.add(group);
    try {
      await group.open();
      return group;
    } catch (error) {
      group.leave();
      const { message } = error as Error;
      if (error instanceof ApiError && NO_MORE_ROOMS.includes(error.reason)) this.refusal = message;
      else this.totals.noteError(message);
      return null;
    } finally {
      this.#opening.delete(group);
    }
  }

  #play(): void {
    const nowMs = performance.now();
    const seconds = (nowMs - this.#playedMs) / 1000;
    this.#playedMs = nowMs;
    this.effort.beat();
    for (const { group } of this.#slots) if (nowMs >= group.dueMs) group.play(nowMs);

    const { churn } = this.plan;
    if (!churn) return;
    this.#changeSome(seconds / churn.roomSeconds, (slot) => this.#replace(slot));
    this.#changeSome(seconds / churn.dropSeconds, ({ group }) => group.dropSomeone());
  }

  /** `chance` is each room's. */
  #changeSome(chance: number, change: (slot: Slot) => Promise<void>): void {
    for (let due = Math.min(chance, 1) * this.rooms; Math.random() < due; due--) {
      const slot = this.#slots[Math.floor(Math.random() * this.rooms)];
      if (slot.changing) continue;
      slot.changing = true;
      void this.#track(change(slot)).catch((error: Error) => this.totals.noteError(error.message))
        .finally(() => slot.changing = false);
    }
  }

  async #replace(slot: Slot): Promise<void> {
    slot.group.leave();
    const group = await this.#open(slot.number);
    if (!group) return void this.#slots.splice(this.#slots.indexOf(slot), 1);
    slot.group = group;
    this.totals.turnover.roomsReplaced++;
  }

  #track<T>(change: Promise<T>): Promise<T> {
    const settled: Promise<unknown> = Promise.allSettled([change]).then(() =>
      this.#changes.delete(settled)
    );
    this.#changes.add(settled);
    return change;
  }
}
