import { signal } from "@preact/signals";
import { clamp } from "../../shared/sim/maths.ts";
import { TICK_MS, TICKS_PER_SECOND, ticksIn } from "../../shared/sim/time.ts";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4] as const;

/** A jump to a goal lands this much before it, to show how it came about. */
const BUILD_UP_TICKS = ticksIn(3);
/** Going back just after a jump means the goal before, as with the tracks of an album. */
const BACK_GRACE_TICKS = ticksIn(1);
/** A hidden tab draws no frames, and the replay should wait for it. */
const LONGEST_FRAME_MS = 500;

/** The tick that a link's `t` names: seconds, or minutes and seconds. Anything else is the start. */
export function tickOfLink(t: string | null): number {
  const [, minutes = 0, seconds = 0] = t?.trim().match(/^(?:(\d+)[:m])?(\d+\.?\d*)?s?$/i) ?? [];
  return ticksIn(Number(minutes) * 60 + Number(seconds));
}

/** A link's `t`. Hundredths are fine enough to name any tick. */
export function linkOfTick(tick: number): string {
  return String(Number((Math.floor(tick) / TICKS_PER_SECOND).toFixed(2)));
}

/** Where a replay has got to, and how it is moving. */
export class Playhead {
  /** With a fraction. */
  readonly tick = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** Whether the timeline is being dragged, which holds the replay still. */
  held = false;
  #cut = true;
  #lastMs: number | null = null;

  constructor(readonly ticks: number, readonly highlights: readonly number[]) {}

  /** Moves on to a frame's time, and says whether time has jumped since the last. */
  advance(nowMs: number): boolean {
    const elapsedMs = Math.min(nowMs - (this.#lastMs ?? nowMs), LONGEST_FRAME_MS);
    const cut = this.#cut;
    this.#lastMs = nowMs;
    this.#cut = false;
    if (this.playing.value && !this.held && !cut) {
      const reached = this.tick.value + elapsedMs / TICK_MS * this.speed.value;
      this.tick.value = Math.min(reached, this.ticks);
      this.playing.value = reached < this.ticks;
    }
    return cut;
  }

  seek(tick: number): void {
    this.tick.value = clamp(tick, 0, this.ticks);
    this.#cut = true;
  }

  skip(seconds: number): void {
    this.seek(this.tick.value + ticksIn(seconds));
  }

  toggle(): void {
    if (!this.playing.value && this.tick.value === this.ticks) this.seek(0);
    this.playing.value = !this.playing.value;
  }

  /** Pauses on the next or the previous tick. */
  stepTick(direction: 1 | -1): void {
    this.playing.value = false;
    this.seek(Math.floor(this.tick.value) + direction);
  }

  changeSpeed(direction: 1 | -1): void {
    const index = SPEEDS.findIndex((speed) => speed === this.speed.value);
    this.speed.value = SPEEDS[index + direction] ?? this.speed.value;
  }

  watchHighlight(tick: number): void {
    this.seek(tick - BUILD_UP_TICKS);
    this.playing.value = true;
  }

  nextHighlight(): void {
    const next = this.highlights.find((tick) => tick - BUILD_UP_TICKS > this.tick.value);
    if (next === undefined) this.seek(this.ticks);
    else this.watchHighlight(next);
  }

  previousHighlight(): void {
    const limit = this.tick.value - BACK_GRACE_TICKS;
    this.watchHighlight(this.highlights.findLast((tick) => tick - BUILD_UP_TICKS < limit) ?? 0);
  }
}
