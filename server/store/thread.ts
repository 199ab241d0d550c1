import { Worker } from "node:worker_threads";
import type { Answer, Envelope, Request, StoreLocation } from "./messages.ts";

/** The main thread's end of the worker. If the worker dies, the next request starts another. */
export class StoreThread {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private lastId = 0;
  private stopped = false;

  constructor(
    private readonly location: StoreLocation,
    private readonly entry: URL,
  ) {}

  ask(request: Request): Promise<Answer> {
    if (this.stopped) return Promise.resolve(outage("the store is closed"));
    const id = ++this.lastId;
    return new Promise<Answer>((resolve) => {
      this.worker ??= this.start();
      this.worker.postMessage({ id, content: request } satisfies Envelope<Request>);
      this.waiting.set(id, resolve);
    }).catch((error) => ({ fault: { kind: "query", message: error.message } }));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    const worker = this.worker;
    this.abandon(worker, outage("the store is closed"));
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.entry, { workerData: this.location });
    worker.on("message", ({ id, content }: Envelope<Answer>) => {
      this.waiting.get(id)?.(content);
      this.waiting.delete(id);
    });
    // A worker that cannot even load is a broken installation, which waiting will not mend.
    worker.on("error", ({ message }: Error) => {
      this.abandon(worker, { fault: { kind: "setup", message } });
    });
    worker.on("exit", () => this.abandon(worker, outage("the store's thread stopped")));
    return worker;
  }

  private abandon(worker: Worker | null, answer: Answer): void {
    if (worker !== this.worker) return;
    this.worker = null;
    for (const resolve of this.waiting.values()) resolve(answer);
    this.waiting.clear();
  }
}

function outage(message: string): Answer {
  return { fault: { kind: "outage", message } };
}
