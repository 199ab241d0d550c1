/** Keeps the screens that watch a match able to simulate it. */

import { StateEncoder } from "../../shared/netcode/state-codec.ts";
import { Down } from "../../shared/protocol/messages.ts";
import { isEdge, withoutSecrets } from "../../shared/sim/input.ts";
import type { Match } from "../../shared/sim/match.ts";
import type { Link } from "./link.ts";

/** Analog samples are passed on in batches, at most 20 a second. */
const BATCH_TICKS = 3;

interface Watcher {
  link: Link;
  /** Whether edges may wait for a batch too. */
  patient: boolean;
  /** Unsent samples, flattened. */
  batch: number[];
  /** The first tick on which a batch is due. */
  dueTick: number;
}

export class Replicator {
  /** The tick of the last state sent. */
  publishedTick = 0;
  #watchers: Watcher[] = [];
  #encoder: StateEncoder;
  #relayed: number[];
  /** With no analog input there are no batches, and a match may sleep between its edges. */
  #hasBatches: boolean;

  constructor(private readonly match: Match) {
    this.#encoder = new StateEncoder(match.game);
    this.#relayed = [...match.world.held];
    this.#hasBatches = Object.values(match.game.card.input).some(({ kind }) => kind === "axis");
  }

  has(link: Link): boolean {
    return this.#watchers.some((watcher) => watcher.link === link);
  }

  /** A `patient` watcher plays no seat that the samples it is sent could affect. */
  add(link: Link, patient = false): void {
    this.publish();
    this.#watchers.push({ link, patient: patient && this.#hasBatches, batch: [], dueTick: 0 });
    link.send(Down.tuning, this.match.world.tuning);
    link.send(Down.fullState, this.#encoder.whole());
    link.send(Down.pending, this.#pending());
  }

  remove(link: Link): void {
    this.#watchers = this.#watchers.filter((watcher) => watcher.link !== link);
  }

  /** Passes a sample on to everyone but its sender, who knows it already. */
  relay(seat: number, tick: number, sample: number, sender?: Link): void {
    const layout = this.match.game.card.input;
    const shown = withoutSecrets(layout, sample);
    if (shown === this.#relayed[seat]) return;
    const edge = isEdge(layout, this.#relayed[seat], shown);
    this.#relayed[seat] = shown;
    for (const watcher of this.#watchers) {
      if (watcher.link === sender) continue;
      watcher.batch.push(seat, tick, shown);
      if (edge && !watcher.patient || this.#isDue(watcher)) this.#flush(watcher);
    }
  }

  /** `needed` is whether clients must be sent the new state. */
  afterStep(needed: boolean): void {
    if (this.#hasBatches) {
      for (const watcher of this.#watchers) if (this.#isDue(watcher)) this.#flush(watcher);
    }
    if (needed) this.publish();
  }

  publish(): void {
    this.publishedTick = this.match.world.tick;
    const bytes = this.#encoder.delta(this.match.world);
    if (bytes.length > 0) {
      for (const { link } of this.#watchers) {
        link.send(Down.state, bytes);
      }
    }
  }

  publishTuning(): void {
    for (const { link } of this.#watchers) link.send(Down.tuning, this.match.world.tuning);
  }

  /** After queued samples have been dropped: replaces what every watcher knows of the future. */
  restart(): void {
    for (const watcher of this.#watchers) this.#flush(watcher);
    this.publish();
    const layout = this.match.game.card.input;
    this.#relayed = this.match.tracks.map((track) => withoutSecrets(layout, track.latest));
    const pending = this.#pending();
    for (const { link } of this.#watchers) link.send(Down.pending, pending);
  }

  #pending(): number[] {
    const layout = this.match.game.card.input;
    return this.match.tracks.flatMap((track, seat) =>
      track.pending.flatMap(({ tick, sample }) => [seat, tick, withoutSecrets(layout, sample)])
    );
  }

  #isDue({ dueTick }: Watcher): boolean {
    return this.match.world.tick >= dueTick;
  }

  #flush(watcher: Watcher): void {
    if (watcher.batch.length === 0) return;
    watcher.link.send(Down.inputs, watcher.batch);
    watcher.batch = [];
    watcher.dueTick = this.match.world.tick + BATCH_TICKS;
  }
}
