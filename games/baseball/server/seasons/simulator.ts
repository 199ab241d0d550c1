import { Refusal } from "fieldhouse/server";
import { once } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Advance } from "../../rules/season/advance.ts";
import type { Season } from "../../rules/season/season.ts";
import { Turns } from "./turns.ts";

/** The worker lies beside this module both in the sources (.ts) and in the bundle (.js). */
const WORKER_FILE = `season-worker${extname(new URL(import.meta.url).pathname)}`;
/** The longest jobs take under half a second each, and a page waits for 15. */
export const MOST_WAITING = 20;

/** The main thread's end of the worker. If the worker dies, the next job starts another. */
export class Simulator {
  #worker: Worker | null = null;
  #turns = new Turns();

  /** Starting a thread holds this one up for several ticks, so do it before there are rooms. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url));
    worker.on("error", () => this.#worker = null).unref();
    return this.#worker = worker;
  }

  advance(job: Advance): Promise<Season> {
    if (this.#turns.waiting >= MOST_WAITING) {
      const message = "The server is busy with other seasons. Try again in a moment.";
      return Promise.reject(new Refusal(503, message, "busy"));
    }
    return this.#turns.take(() => this.#run(job));
  }

  async #run(job: Advance): Promise<Season> {
    const worker = this.start();
    worker.postMessage(job);
    worker.ref();
    const [answer] = await once(worker, "message").finally(() => worker.unref());
    if ("fault" in answer) throw new Error(`A season could not be simulated: ${answer.fault}`);
    return answer.season;
  }
}
