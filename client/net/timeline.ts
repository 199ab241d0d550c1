/** A client's copy of a match: the server's snapshots, the known samples, and what follows from them. */

import type { Game, Setup } from "../../shared/sim/game.ts";
import { cloneWorld, Simulation, type World } from "../../shared/sim/simulation.ts";
import { ticksIn } from "../../shared/sim/time.ts";

/** Enough for an instant replay. */
const HISTORY_TICKS = ticksIn(12);

export class Timeline {
  /** Grows whenever a tick that had been worked out may have changed. */
  revision = 0;
  /** Oldest first. */
  #snapshots: World[] = [];
  #predicted = new Map<number, World>();
  /** By seat, then by the tick on which each sample acts. */
  #samples: Map<number, number>[];
  /** By seat: the ticks of those samples that the server has moved there. */
  #moved: Set<number>[];

  constructor(private readonly game: Game, private readonly setup: Setup) {
    this.#samples = setup.sides.map(() => new Map());
    this.#moved = setup.sides.map(() => new Set());
  }

  get latestSnapshot(): World | undefined {
    return this.#snapshots.at(-1);
  }

  addSnapshot(world: World): void {
    const snapshots = this.#snapshots.filter(({ tick }) => tick < world.tick);
    const stale = snapshots.findLastIndex(({ tick }) => tick <= world.tick - HISTORY_TICKS);
    this.#snapshots = [...snapshots.slice(Math.max(stale, 0)), world];
    const oldest = this.#snapshots[0].tick;
    for (const byTick of [this.#predicted, ...this.#samples, ...this.#moved]) {
      for (const tick of byTick.keys()) if (tick < oldest) byTick.delete(tick);
    }
    this.#forgetAfter(world.tick - 1);
  }

  setSample(seat: number, tick: number, sample: number): void {
    this.#samples[seat].set(tick, sample);
    this.#moved[seat].delete(tick);
    this.#forgetAfter(tick);
  }

  moveSample(seat: number, from: number, to: number, sample: number): void {
    // After a stall, an earlier sample may have been moved onto this one's tick.
    if (!this.#moved[seat].has(from) && this.#samples[seat].get(from) === sample) {
      this.#samples[seat].delete(from);
    }
    this.#forgetAfter(from);
    this.setSample(seat, to, sample);
    this.#moved[seat].add(to);
  }

  /** Drops every sample that had yet to act at the latest snapshot. */
  voidPending(): void {
    const from = this.latestSnapshot?.tick ?? 0;
    for (const byTick of this.#samples) {
      for (const tick of byTick.keys()) if (tick >= from) byTick.delete(tick);
    }
    this.#forgetAfter(from);
  }

  /** The last snapshot up to `tick`, or failing that the first. There must be one. */
  confirmedAt(tick: number): World {
    return this.#snapshots.findLast((world) => world.tick <= tick) ?? this.#snapshots[0];
  }

  /** The best knowledge of a whole tick. Do not change it. */
  worldAt(tick: number): World {
    const confirmed = this.confirmedAt(tick);
    let known = tick;
    while (known > confirmed.tick && !this.#predicted.has(known)) known--;
    let world = known > confirmed.tick ? this.#predicted.get(known)! : confirmed;
    while (world.tick < tick) {
      const { held, tick: from } = world;
      world = cloneWorld(this.game, world);
      const samples = held.map((sample, seat) => this.#samples[seat].get(from) ?? sample);
      new Simulation(this.game, this.setup, world).step(samples);
      this.#predicted.set(world.tick, world);
    }
    return world;
  }

  #forgetAfter(last: number): void {
    for (const tick of this.#predicted.keys()) if (tick > last) this.#predicted.delete(tick);
    this.revision++;
  }
}
