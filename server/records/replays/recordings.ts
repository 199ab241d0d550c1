/** Records every match in memory, and hands what is new to the store every few seconds. */

import { clearInterval, setInterval } from "node:timers";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { rulesLabel } from "../../../shared/replay/rules-label.ts";
import type { Command } from "../../../shared/sim/game.ts";
import type { World } from "../../../shared/sim/simulation.ts";
import { type Account, ROW_BYTES, UNLIMITED } from "../quotas.ts";
import type { MatchStart, Recording, Recordings } from "../services.ts";
import type { Store } from "../store.ts";
import { expireReplays, mergeReplays } from "./retention.ts";

/** A crash loses about this much of a match. */
export const SAVE_EVERY_MS = 5000;
const SWEEP_EVERY_MS = 60 * 60 * 1000;
/** Keeps one statement well within both databases' limits on parameters. */
const PARTS_AT_ONCE = 1000;

export interface RecordingService extends Recordings {
  /** Queues what is new in the given matches, or in all that are running, as a timer does. */
  save(matchIds?: readonly string[]): void;
  /** Saves, and stops the timers. Call it before the store closes. */
  close(): void;
}

interface Cost {
  account: Account;
  /** What a recording takes besides its log; or, negative, what was paid for before a restart. */
  otherBytes: number;
}

class RunningRecording implements Recording {
  #paidBytes = 0;

  constructor(
    readonly id: string,
    readonly recorder: Recorder,
    /** How much of the log the store has been given. */
    public savedBytes: number,
    private readonly cost: Cost,
    readonly suspend: () => void,
    readonly end: Recording["end"],
  ) {}

  /** Pays for what is new. Once its account has run out, the recording stops. */
  pay(): void {
    const { account, otherBytes } = this.cost;
    if (!account.mayGoOn("replays")) this.recorder.full = true;
    const bytes = otherBytes + this.recorder.log.length;
    account.spend("replays", bytes - this.#paidBytes);
    this.#paidBytes = bytes;
  }

  refund(): void {
    this.cost.account.spend("replays", -this.#paidBytes);
  }

  get bytes(): number | null {
    return this.recorder.full ? null : this.recorder.log.length;
  }

  beforeStep(world: World, samples: readonly number[], commands: readonly Command[]): void {
    this.recorder.beforeStep(world, samples, commands);
  }
}

/** With no `retentionDays`, nothing is ever deleted. */
export function createRecordings(
  store: Store,
  { retentionDays }: { retentionDays?: number | null } = {},
): RecordingService {
  const running = new Map<string, RunningRecording>();

  function begin(start: MatchStart, world: World, account = UNLIMITED): Recording | null {
    const { id, game, setup, seed, seats, startedAt, kind } = start;
    if (kind === "practice" && store.health().diskNearlyFull) return null;
    if (!account.mayBegin("replays")) return null;
    const heading = { game: game.card.id, rules: rulesLabel(game), startedAt, seed, setup };
    if (!store.writeLater("beginReplay", { id, heading, seats })) return null;

    const rowBytes = ROW_BYTES * (1 + seats.length) + JSON.stringify(heading).length;
    return follow(id, new Recorder(game, world), 0, { account, otherBytes: rowBytes });
  }

  function resume({ id }: MatchStart, recorder: Recorder, account = UNLIMITED): Recording {
    const savedBytes = recorder.log.length;
    return follow(id, recorder, savedBytes, { account, otherBytes: -savedBytes });
  }

  function follow(id: string, recorder: Recorder, savedBytes: number, cost: Cost): Recording {
    const stop = () => running.get(id) === recording && running.delete(id);
    const end: Recording["end"] = (last, result, options) => {
      if (!stop()) return;
      if (options?.discard) {
        recording.refund();
        store.writeLater("deleteReplays", [id]);
        return;
      }
      const log = new DataView(recorder.finish(last).buffer);
      // A log that stops short cannot bear a result out.
      const outcome = recorder.full ? null : result;
      recording.pay();
      store.writeLater("finishReplay", { id, log, outcome });
      // The result screen links to the replay, and the result's own commit is about to be made.
      if (result) void store.flush();
    };
    const recording = new RunningRecording(id, recorder, savedBytes, cost, stop, end);
    recording.pay();
    running.set(id, recording);
    return recording;
  }

  function save(matchIds?: readonly string[]): void {
    // In an outage the logs wait here, which leaves the queue to results and finished replays.
    if (!matchIds && !store.health().up) return;
    const all = matchIds?.flatMap((id) => running.get(id) ?? []) ?? [...running.values()];
    for (let first = 0; first < all.length; first += PARTS_AT_ONCE) {
      const batch = all.slice(first, first + PARTS_AT_ONCE);
      const parts = batch.map(({ id, savedBytes, recorder }) => ({
        replayId: id,
        start: savedBytes,
        bytes: new DataView(recorder.log.slice(savedBytes).buffer),
      }));
      if (!store.writeLater("extendReplays", { parts, now: Date.now() })) return;
      for (const recording of batch) {
        recording.savedBytes = recording.recorder.log.length;
        recording.pay();
      }
    }
  }

  const timers = [
    setInterval(() => save(), SAVE_EVERY_MS).unref(),
    setInterval(() => void mergeReplays(store), SWEEP_EVERY_MS).unref(),
  ];
  if (retentionDays) {
    const sweep = () => void expireReplays(store, retentionDays);
    timers.push(setInterval(sweep, SWEEP_EVERY_MS).unref());
    sweep();
  }

  function close(): void {
    for (const timer of timers) clearInterval(timer);
    save();
  }

  return { begin, resume, save, close };
}
