/** Writes wait here, in order, until the worker has committed them. */

import { getLogger } from "@logtape/logtape";
import { type Fault, StoreUnavailable } from "./faults.ts";
import type { Answer, Call } from "./messages.ts";

const log = getLogger(["fieldhouse", "store"]);

export const MAX_QUEUED_BYTES = 64 * 1024 * 1024;
/** Background writes may fill only this much of the queue, which leaves room for results. */
const BACKGROUND_SHARE = 0.75;
/** What a write is taken to weigh besides its text and bytes. It also bounds their number. */
const OVERHEAD_BYTES = 512;
const MAX_BATCH = 1000;
const BACKGROUND_DELAY_MS = 1000;
const RETRY_MS = { first: 100, longest: 3000 };

/**
 * - `now`: someone is waiting, and would rather hear of an outage than sit through it.
 * - `soon`: sent at once, and retried for as long as it takes.
 * - `background`: retried too, but it waits up to a second for others to share its commit.
 */
export type Urgency = "now" | "soon" | "background";

export interface Write {
  call: Call;
  urgency: Urgency;
  resolve?(value: unknown): void;
  reject?(error: Error): void;
}

function weigh(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce((sum: number, part) => sum + weigh(part), 0);
}

export class WriteQueue {
  /** Why the store is down; null while it is up. */
  problem: string | null = null;
  dropped = 0;
  private writes: (Write & { bytes: number })[] = [];
  private bytes = 0;
  private overflowing = false;
  private sending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = Infinity;
  private retryMs = RETRY_MS.first;
  private closed = false;
  /** Each is called once its write has left the queue, or the store has gone down. */
  private watchers: { write: Write; done(): void }[] = [];

  constructor(private readonly commit: (calls: Call[]) => Promise<Answer>) {}

  get length(): number {
    return this.writes.length;
  }

  /** False, with the write rejected, if it was not taken. */
  add(write: Write): boolean {
    if (this.closed || (write.urgency === "now" && this.problem)) {
      write.reject?.(new StoreUnavailable(this.problem ?? "the store is closed"));
      return false;
    }
    const bytes = OVERHEAD_BYTES + weigh(write.call.argument);
    const share = write.urgency === "background" ? BACKGROUND_SHARE : 1;
    if (this.bytes + bytes > MAX_QUEUED_BYTES * share) {
      if (!this.overflowing) log.error("The store's queue is full, so new writes are being lost.");
      this.overflowing = true;
      this.drop(write, new StoreUnavailable("the queue of writes is full"));
      return false;
    }
    this.writes.push({ ...write, bytes });
    this.bytes += bytes;
    if (!this.problem) this.sendWithin(write.urgency === "background" ? BACKGROUND_DELAY_MS : 0);
    return true;
  }

  /** Settles once the writes now waiting, or only the urgent ones, are in; at once in an outage. */
  caughtUp(which: "all" | "urgent"): Promise<void> {
    const write = this.writes.findLast(({ urgency }) =>
      which === "all" || urgency !== "background"
    );
    if (!write || this.problem) return Promise.resolve();
    this.sendWithin(0);
    return new Promise((done) => this.watchers.push({ write, done }));
  }

  /** Notes an outage, and keeps trying the store until it takes a write again. */
  goDown({ message }: Fault): void {
    if (this.closed) return;
    if (!this.problem) {
      log.error("The store is down: {message}. Play goes on, and writes will wait.", { message });
    }
    this.problem = message;
    for (const write of this.remove((write) => write.urgency === "now")) {
      write.reject?.(new StoreUnavailable(message));
    }
    for (const { done } of this.watchers.splice(0)) done();
    this.sendWithin(this.retryMs);
  }

  /** Gives up on whatever still waits. Returns those of them that were to outlast an outage. */
  close(): Call[] {
    this.closed = true;
    clearTimeout(this.timer);
    const left = this.remove(() => true);
    for (const write of left) this.drop(write, new StoreUnavailable("the store is closed"));
    for (const { done } of this.watchers.splice(0)) done();
    return left.filter(({ urgency }) => urgency !== "now").map(({ call }) => call);
  }

  private sendWithin(delayMs: number): void {
    const dueAt = performance.now() + delayMs;
    if (this.sending || dueAt >= this.dueAt) return;
    clearTimeout(this.timer);
    this.dueAt = dueAt;
    this.timer = setTimeout(() => this.send(), delayMs);
  }

  private async send(): Promise<void> {
    this.dueAt = Infinity;
    this.sending = true;
    const batch = this.writes.slice(0, MAX_BATCH);
    const calls = batch.map(({ call }) => call);
    if (this.problem) calls.push({ name: "touch", argument: Date.now() });
    const answer = await this.commit(calls);
    this.sending = false;
    if (this.closed) return;

    if ("fault" in answer && answer.fault.kind !== "query") {
      this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
      return this.goDown(answer.fault);
    }
    this.comeUp();
    this.settle(batch, "fault" in answer ? batch.map(() => answer) : answer.value as Answer[]);
    if (this.writes.length === 0) return;
    const pressing = this.writes.length >= MAX_BATCH || this.watchers.length > 0 ||
      this.writes.some(({ urgency }) => urgency !== "background");
    this.sendWithin(pressing ? 0 : BACKGROUND_DELAY_MS);
  }

  private comeUp(): void {
    if (this.problem) log.info("The store is back.");
    this.problem = null;
    this.overflowing = false;
    this.retryMs = RETRY_MS.first;
  }

  private settle(batch: Write[], answers: Answer[]): void {
    const sent = new Set(batch);
    this.remove((write) => sent.has(write));
    batch.forEach((write, index) => {
      const answer = answers[index];
      if ("value" in answer) return write.resolve?.(answer.value);
      const { message } = answer.fault;
      log.error("The store refused {name}: {message}", { name: write.call.name, message });
      this.drop(write, new Error(message));
    });
    for (const { write, done } of this.watchers) if (sent.has(write)) done();
    this.watchers = this.watchers.filter(({ write }) => !sent.has(write));
  }

  private remove(isGoing: (write: Write) => boolean): Write[] {
    const going = this.writes.filter(isGoing);
    this.writes = this.writes.filter((write) => !isGoing(write));
    for (const { bytes } of going) this.bytes -= bytes;
    return going;
  }

  private drop(write: Write, error: Error): void {
    this.dropped++;
    write.reject?.(error);
  }
}
