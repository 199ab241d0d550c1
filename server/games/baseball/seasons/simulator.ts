import { once } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Advance } from "../../../../shared/games/baseball/season/advance.ts";
import type { Season } from "../../../../shared/games/baseball/season/season.ts";
import { Refusal } from "../../../http/refusal.ts";
import { Turns } from "./turns.ts";

/** The worker lies beside this module both in the sources (.ts) and in the bundle (.js). */
const WORKER_FILE = `season-worker${extname(new URL(import.meta.url).pathname)}`;
/** The longest jobs take under half a second each, and a page waits for 15. */
export const MOST_WAITING = 20;
const IDLE_MS = 60_000;

/** The main thread's end of the worker, which runs only while there is work about. */
export class Simulator {
  #worker: Worker | null = null;
  #turns = new Turns();
  #idle: NodeJS.Timeout | undefined;

  advance(job: Advance): Promise<Season> {
    if (this.#turns.waiting >= MOST_WAITING) {
      const message = "The server is busy with other seasons. Try again in a moment.";
      return Promise.reject(new Refusal(503, message, "busy"));
    }
    return this.#turns.take(() => this.#run(job));
  }

  /** The next job starts another worker. */
  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = null;
  }

  async #run(job: Advance): Promise<Season> {
    clearTimeout(this.#idle);
    const worker = this.#worker ??= new Worker(new URL(WORKER_FILE, import.meta.url));
    try {
      worker.ref();
      worker.postMessage(job);
      const [season] = await once(worker, "message");
      worker.unref();
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      return season;
    } catch (error) {
      this.#stop();
      throw error;
    }
  }
}
