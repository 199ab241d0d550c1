/** The thread on which games' jobs run, one after another, so that none can delay a tick. */

import { parentPort, Worker } from "node:worker_threads";
import type { Address } from "../base/allowance.ts";
import { FairQueue } from "../base/fair-queue.ts";
import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { Catalogue } from "./catalogue.ts";

export interface JobOrder {
  game: string;
  name: string;
  input: unknown;
}

export interface Jobs {
  /** Addresses take turns, so that one with many jobs delays only itself. */
  run(order: JobOrder, address: Address): Promise<unknown>;
}

type JobAnswer = { id: number } & ({ output: unknown } | { fault: string });

/** The main thread's end. If the worker dies, the next job starts another. */
export class JobThread implements Jobs {
  #worker: Worker | null = null;
  #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;
  #queue = new FairQueue();

  /** The module at `entry` is given `workerData`, and must call `serveJobs`. */
  constructor(private readonly entry: URL, private readonly workerData?: unknown) {}

  /** Starting a thread holds this one up for several ticks, so do it before there are rooms. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(this.entry, { workerData: this.workerData });
    worker.on("message", (answer: JobAnswer) => this.#settle(answer));
    worker.on("error", (error: Error) => this.#abandon(worker, error.message));
    worker.on("exit", () => this.#abandon(worker, "its thread stopped"));
    worker.unref();
    return this.#worker = worker;
  }

  async run(order: JobOrder, address: Address): Promise<unknown> {
    const most = this.#queue.length < LIMITS.jobs ? LIMITS.jobsPerAddress : 1;
    if (this.#queue.lengthFor(address) >= most) {
      throw new Refusal(503, "The server is busy. Try again in a moment.", "busy");
    }
    return await this.#queue.run(address, () => this.#post(order));
  }

  #post(order: JobOrder): Promise<unknown> {
    const id = ++this.#lastId;
    const worker = this.start();
    worker.postMessage({ id, ...order });
    worker.ref();
    const answer = Promise.withResolvers();
    this.#waiting.set(id, answer);
    return answer.promise;
  }

  #settle(answer: JobAnswer): void {
    const waiter = this.#waiting.get(answer.id);
    if ("fault" in answer) waiter?.reject(new Error(`A game's job failed: ${answer.fault}`));
    else waiter?.resolve(answer.output);
    this.#waiting.delete(answer.id);
    if (this.#waiting.size === 0) this.#worker?.unref();
  }

  #abandon(worker: Worker, fault: string): void {
    if (worker !== this.#worker) return;
    this.#worker = null;
    for (const id of this.#waiting.keys()) this.#settle({ id, fault });
  }
}

export function runJobHere(catalogue: Catalogue, { game, name, input }: JobOrder): unknown {
  return catalogue.serverPart(game)!.jobs![name](input as never);
}

/** The worker's end. */
export function serveJobs(loading: Promise<Catalogue>): void {
  const answer = (message: JobAnswer) => parentPort!.postMessage(message);
  parentPort!.on("message", async ({ id, ...order }: JobOrder & { id: number }) => {
    try {
      answer({ id, output: await runJobHere(await loading, order) });
    } catch (error) {
      answer({ id, fault: error instanceof Error ? error.stack ?? error.message : String(error) });
    }
  });
}
