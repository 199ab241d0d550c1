/** A server and the generators that load it, for as long as one test lasts. */

import { availableParallelism } from "node:os";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerFigures } from "../shared/protocol/figures.ts";
import { costBetween, fetchFigures, fetchLaterFigures, type Target } from "./cost.ts";
import type { Crowd, CrowdPlan } from "./crowd.ts";
import type { Delay } from "./delay-proxy.ts";
import { type Generator, startGenerator } from "./generator.ts";
import { startGeneratorProcess } from "./generator-process.ts";
import { type Measurement, measurementOf } from "./measurement.ts";
import { startOwnServer } from "./own-server.ts";
import { sumTallies, type Tally } from "./tally.ts";

export interface TrialPlan extends Omit<CrowdPlan, "forgetful"> {
  /** With none, the test starts a server of its own. */
  target: Target | null;
  /** Between the last join and the measuring. It must outlast the countdown. */
  warmUpSeconds: number;
  /** How long each measurement lasts. */
  seconds: number;
  delay: Delay | null;
  /** How many make the load, this one included. */
  processes?: number;
}

export interface Progress {
  doing: "joining" | "settling" | "measuring";
  /** Rooms while joining, and otherwise seconds. */
  done: number;
  total: number;
  tally: Tally;
}

export interface LoadWatcher {
  /** Ends the test early. Its players still leave. */
  signal?: AbortSignal;
  progress?(progress: Progress): void;
  /** Called just before each measurement starts, with this process's part of the load. */
  measuring?(crowd: Crowd): void;
  measured?(measurement: Measurement): void;
}

const JOINING_PROGRESS_MS = 250;
/** Outlasts a result and the countdown of the rematch. */
const OVERTIME_SECONDS = 15;
/** A host runs the test to learn what to set this to, so it must not be what ends a ramp. */
const OWN_SETTINGS = { MAX_ROOMS: "1000000", GAMES: process.env.GAMES ?? "" };

export class Trial {
  #empty: ServerFigures | null = null;

  private constructor(
    private readonly target: Target,
    private readonly generators: Generator[],
    private readonly crowd: Crowd,
    private readonly plan: TrialPlan,
    private readonly watcher: LoadWatcher,
  ) {}

  /** However `work` ends, every player leaves and every process that was started is ended. */
  static async run<T>(
    plan: TrialPlan,
    watcher: LoadWatcher,
    work: (trial: Trial) => Promise<T>,
  ): Promise<T> {
    const own = plan.target ? null : await startOwnServer("main.js", undefined, OWN_SETTINGS);
    const { origin, adminToken } = plan.target ?? own!;
    const target = { origin, adminToken };
    const count = plan.processes ?? 1;
    const part = (index: number) => ({ ...plan, target, forgetful: !own, share: { index, count } });
    const local = await startGenerator(part(0));
    const others = Array.from({ length: count - 1 }, (_, i) => startGeneratorProcess(part(i + 1)));
    const trial = new Trial(target, [local, ...others], local.crowd, plan, watcher);
    try {
      trial.#empty = await trial.#figures();
      return await work(trial);
    } finally {
      await trial.#each((generator) => generator.leave());
      await own?.stop();
    }
  }

  async growTo(rooms: number): Promise<void> {
    const grown = this.#each((generator) => generator.growTo(rooms)).then(() => true);
    while (!await Promise.race([grown, this.#sleep(JOINING_PROGRESS_MS)])) {
      const tally = await this.tally();
      this.watcher.progress?.({ doing: "joining", done: tally.counts.rooms, total: rooms, tally });
    }
    const { counts, refusal, errors } = await this.tally();
    if (counts.rooms > 0) return;
    throw new Error(`No room could be opened: ${refusal ?? Object.keys(errors)[0]}`);
  }

  async measure(seconds = this.plan.seconds): Promise<Measurement> {
    await this.#wait("settling", this.plan.warmUpSeconds);
    const before = await this.#figures();
    await this.#each((generator) => generator.restart());
    this.watcher.measuring?.(this.crowd);
    await this.#wait("measuring", seconds);
    const tally = await this.#tallyOnceTimed();
    // A server that is gone sends no late ticks, and would seem to hold any load.
    if (tally.counts.lostClients > tally.counts.clients / 2) {
      throw new Error(`${this.target.origin} stopped answering at ${tally.counts.rooms} rooms.`);
    }
    const after = await this.#figures();
    const server = this.#empty && before && after &&
      costBetween(this.#empty, before, after, Math.max(tally.counts.rooms, 1));
    const sharedCores = this.plan.target ? undefined : availableParallelism();
    const measurement = measurementOf(tally, server, sharedCores);
    this.watcher.measured?.(measurement);
    return measurement;
  }

  async tally(): Promise<Tally> {
    return sumTallies(await this.#each((generator) => generator.tally()));
  }

  /** With no figures from the server, a short test may have to wait for a state that it can time. */
  async #tallyOnceTimed(): Promise<Tally> {
    for (let waited = 0;; waited++) {
      const tally = await this.tally();
      if (this.#empty || tally.tickLateness.length > 0 || waited === OVERTIME_SECONDS) return tally;
      await this.#sleep(1000);
    }
  }

  async #wait(doing: Progress["doing"], total: number): Promise<void> {
    for (let done = 0; done < total; done++) {
      this.watcher.progress?.({ doing, done, total, tally: await this.tally() });
      await this.#sleep(1000);
    }
  }

  #sleep(ms: number): Promise<false> {
    return sleep(ms, false, { signal: this.watcher.signal });
  }

  #each<T>(call: (generator: Generator) => Promise<T>): Promise<T[]> {
    return Promise.all(this.generators.map(call));
  }

  async #figures(): Promise<ServerFigures | null> {
    if (!this.target.adminToken) return null;
    return await (this.#empty
      ? fetchLaterFigures(this.target, this.#empty)
      : fetchFigures(this.target));
  }
}
