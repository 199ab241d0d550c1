/** Keeps the screens that watch a match able to simulate it. */

import { Down } from "../../shared/protocol/messages.ts";
import { StateEncoder } from "../../shared/protocol/state-codec.ts";
import { isEdge, withoutSecrets } from "../../shared/sim/input.ts";
import type { Match } from "../../shared/sim/match.ts";
import type { Link } from "./link.ts";

/** Analog samples are passed on in batches, at most 20 a second. */
const BATCH_TICKS = 3;

export class Feed {
  /** The tick of the last state sent. */
  publishedTick = 0;
  /** Each watcher's unsent samples, flattened. */
  #watchers = new Map<Link, number[]>();
  #encoder: StateEncoder;
  #relayed: number[];
  #flushedTick = 0;
  #batched = false;

  constructor(private readonly match: Match) {
    this.#encoder = new StateEncoder(match.game);
    this.#relayed = [...match.world.held];
  }

  has(link: Link): boolean {
    return this.#watchers.has(link);
  }

  add(link: Link): void {
    this.publish();
    this.#watchers.set(link, []);
    link.send(Down.tuning, this.match.world.tuning);
    link.send(Down.fullState, this.#encoder.whole());
    link.send(Down.pending, this.#pending());
  }

  remove(link: Link): void {
    this.#watchers.delete(link);
  }

  /** Passes a sample on to everyone but its sender, who knows it already. */
  relay(seat: number, tick: number, sample: number, sender?: Link): void {
    const layout = this.match.game.card.input;
    const shown = withoutSecrets(layout, sample);
    if (shown === this.#relayed[seat]) return;
    const edge = isEdge(layout, this.#relayed[seat], shown);
    this.#relayed[seat] = shown;
    for (const [link, batch] of this.#watchers) if (link !== sender) batch.push(seat, tick, shown);
    this.#batched = true;
    if (edge || this.#batchIsDue()) this.#flush();
  }

  /** `needed` is whether clients must be sent the new state. */
  afterStep(needed: boolean): void {
    if (this.#batched && this.#batchIsDue()) this.#flush();
    if (needed) this.publish();
  }

  publish(): void {
    this.publishedTick = this.match.world.tick;
    const bytes = this.#encoder.delta(this.match.world);
    if (bytes.length > 0) {
      for (const link of this.#watchers.keys()) {
        link.send(Down.state, bytes);
      }
    }
  }

  publishTuning(): void {
    for (const link of this.#watchers.keys()) link.send(Down.tuning, this.match.world.tuning);
  }

  /** After queued samples have been dropped: replaces what every watcher knows of the future. */
  restart(): void {
    this.#flush();
    this.publish();
    const layout = this.match.game.card.input;
    this.#relayed = this.match.tracks.map((track) => withoutSecrets(layout, track.latest));
    const pending = this.#pending();
    for (const link of this.#watchers.keys()) link.send(Down.pending, pending);
  }

  #pending(): number[] {
    const layout = this.match.game.card.input;
    return this.match.tracks.flatMap((track, seat) =>
      track.pending.flatMap(({ tick, sample }) => [seat, tick, withoutSecrets(layout, sample)])
    );
  }

  #batchIsDue(): boolean {
    return this.match.world.tick - this.#flushedTick >= BATCH_TICKS;
  }

  #flush(): void {
    if (!this.#batched) return;
    this.#batched = false;
    this.#flushedTick = this.match.world.tick;
    for (const [link, batch] of this.#watchers) {
      if (batch.length > 0) link.send(Down.inputs, batch.splice(0));
    }
  }
}
