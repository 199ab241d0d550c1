/** Turns a room's messages about a match into the state to draw at any moment. */

import { StateDecoder } from "../../shared/netcode/state-codec.ts";
import { Down, type DownMessage } from "../../shared/protocol/messages.ts";
import { blendStates, offsetState } from "../../shared/sim/blend.ts";
import type { Game, Setup } from "../../shared/sim/game.ts";
import { type InputValues, unpack, withoutSecrets } from "../../shared/sim/input.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import { tuningFrom, type TuningValues } from "../../shared/sim/tuning.ts";
import { Timeline } from "./timeline.ts";

const FADE_TICKS = ticksIn(0.1);
/** With no word from the server for this long, prediction stops rather than guess on. */
const LONGEST_GUESS_TICKS = ticksIn(2.5);
/** A longer step between two frames is a cut. */
const LONGEST_GLIDE_TICKS = ticksIn(1);

export interface PredictedState {
  state: unknown;
  confirmed: unknown;
  inputs: InputValues[];
  tuning: TuningValues;
  tick: number;
  cut: boolean;
}

export class Predictor {
  readonly timeline: Timeline;
  #decoder: StateDecoder | null = null;
  #tuning: TuningValues;
  #shown: { tick: number; state: unknown; revision: number } | null = null;
  /** By seat: the last sample sent from here, with the secret fields that the timeline lacks. */
  #own: number[] = [];
  /** What was on screen at `tick`, and what turned out to be right. */
  #error: { tick: number; shown: unknown; right: unknown } | null = null;

  constructor(readonly game: Game, readonly setup: Setup) {
    this.timeline = new Timeline(game, setup);
    this.#tuning = tuningFrom(game.tuning);
  }

  receive(...[type, payload]: DownMessage): void {
    if (type === Down.fullState) this.#decoder = new StateDecoder(this.game);
    switch (type) {
      case Down.tuning:
        this.#tuning = payload;
        break;
      case Down.fullState:
      case Down.state:
        this.timeline.addSnapshot({
          ...this.#decoder!.decode(payload),
          tuning: this.#tuning,
          secret: null,
        });
        break;
      case Down.pending:
        this.#own = [];
        this.timeline.voidPending();
        this.#addSamples(payload);
        break;
      case Down.inputs:
        this.#addSamples(payload);
        break;
      case Down.moved: {
        const [seat, stamp, tick, sample] = payload;
        this.timeline.moveSample(seat, stamp, tick, withoutSecrets(this.game.card.input, sample));
      }
    }
  }

  addOwnSample(seat: number, tick: number, sample: number): void {
    this.#own[seat] = sample;
    this.timeline.setSample(seat, tick, withoutSecrets(this.game.card.input, sample));
  }

  /** The tick that can be shown for `wanted`; null before the first snapshot. */
  reach(wanted: number): number | null {
    const latest = this.timeline.latestSnapshot;
    return latest ? Math.min(wanted, latest.tick + LONGEST_GUESS_TICKS) : null;
  }

  /** `isPast` says that the server has been through this tick, so that all of it is confirmed. */
  predict(wanted: number, isPast: boolean): PredictedState | null {
    const tick = this.reach(wanted);
    if (tick === null) return null;
    const { timeline, game } = this;
    const last = this.#shown;
    const cut = !last || tick < last.tick || tick - last.tick > LONGEST_GLIDE_TICKS;
    if (cut) this.#error = null;
    else if (last.revision !== timeline.revision) {
      this.#error = { tick: last.tick, shown: last.state, right: this.#blended(last.tick) };
    }

    let state = this.#blended(tick);
    const error = this.#error;
    // While time stands still nothing would fade, so the correction is made at once.
    const share = error && tick > last!.tick ? 1 - (tick - error.tick) / FADE_TICKS : 0;
    if (error && share > 0) state = offsetState(game.state, state, error.right, error.shown, share);
    else this.#error = null;
    this.#shown = { tick, state, revision: timeline.revision };

    const { held, tuning } = timeline.worldAt(Math.ceil(tick));
    const confirmed = isPast ? state : timeline.confirmedAt(Math.ceil(tick)).state;
    const inputs = held.map((sample, seat) =>
      unpack(game.card.input, isPast ? sample : this.#own[seat] ?? sample)
    );
    return { state, confirmed, inputs, tuning, tick, cut };
  }

  #blended(tick: number): unknown {
    const before = this.timeline.worldAt(Math.floor(tick)).state;
    if (Number.isInteger(tick)) return before;
    return blendStates(
      this.game.state,
      before,
      this.timeline.worldAt(Math.ceil(tick)).state,
      tick % 1,
    );
  }

  #addSamples(flat: readonly number[]): void {
    for (let i = 0; i < flat.length; i += 3) {
      this.timeline.setSample(flat[i], flat[i + 1], flat[i + 2]);
    }
  }
}
