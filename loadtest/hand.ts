import { type InputLayout, type InputValues, pack } from "../shared/sim/input.ts";
import { below, between, createRandom, type Random } from "../shared/sim/random.ts";

/** Between two presses or releases: four changes a second on average. */
const GAP_MS = { min: 100, max: 400 };
/** A thumb circles its stick for one such time, and then rests for another. */
const STROKE_MS = 900;

/** Works any game's controls at a person's rate, with no idea of the game. */
export class Hand {
  #random: Random;
  #input: InputValues = {};
  #axes: string[];
  #keys: string[];
  #nextMs = 0;
  #phaseMs: number;

  constructor(private readonly layout: InputLayout, seed: number) {
    this.#random = createRandom(seed);
    this.#phaseMs = between(this.#random, 0, 2 * STROKE_MS);
    this.#axes = Object.keys(layout).filter((name) => layout[name].kind === "axis");
    this.#keys = Object.keys(layout).filter((name) => layout[name].kind !== "axis");
  }

  /** Until then, `sample` gives what it gave last. */
  get dueMs(): number {
    return this.#axes.length > 0 ? 0 : this.#nextMs;
  }

  sample(nowMs: number): number {
    if (nowMs >= this.#nextMs && this.#keys.length > 0) {
      this.#nextMs = Math.max(this.#nextMs, nowMs - GAP_MS.min) +
        between(this.#random, GAP_MS.min, GAP_MS.max);
      const name = this.#keys[below(this.#random, this.#keys.length)];
      this.#input[name] = this.#input[name]
        ? 0
        : 1 + below(this.#random, this.layout[name].size - 1);
    }
    const stroke = (nowMs + this.#phaseMs) / STROKE_MS % 2;
    this.#axes.forEach((name, index) => {
      this.#input[name] = stroke < 1 ? Math.sin(Math.PI * (stroke + index / 2)) : 0;
    });
    return pack(this.layout, this.#input);
  }
}
