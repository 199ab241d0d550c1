import { median } from "../../shared/sim/maths.ts";

/** The share of the screen's pixels drawn, each way. */
const RESOLUTIONS = [1, 0.8, 0.6, 0.45];
/** Just slower than the 30 frames a second that a phone saving power is held to. */
const SLOW_FRAME_MS = 36;
const JUDGE_AFTER_MS = 1000;
const JUDGE_AFTER_FRAMES = 5;

/** Steps the quality down while frames are slow. The median ignores a hitch or a hidden tab. */
export class QualityGovernor {
  #level = 0;
  #times: number[] = [];

  get resolution(): number {
    return RESOLUTIONS[this.#level];
  }

  noteFrame(nowMs: number): void {
    const times = this.#times;
    times.push(nowMs);
    if (times.length <= JUDGE_AFTER_FRAMES || nowMs - times[0] < JUDGE_AFTER_MS) return;
    const gaps = times.slice(1).map((time, i) => time - times[i]);
    if (median(gaps) > SLOW_FRAME_MS && this.#level < RESOLUTIONS.length - 1) this.#level++;
    this.#times = [];
  }
}
