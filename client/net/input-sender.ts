import { type InputLayout, isEdge } from "../../shared/sim/input.ts";
import { InputTrack } from "../../shared/sim/input-track.ts";

/** Analog changes go out at most 30 times a second. */
const ANALOG_GAP_TICKS = 2;

/** Decides which of one seat's samples are sent, and with what stamp. */
export class InputSender {
  #track: InputTrack;
  #sentTick = -Infinity;
  /** The tick of the last sample, which is in the future while missed samples play out. */
  #placedTick = -Infinity;
  #isBehind = false;

  constructor(
    private readonly layout: InputLayout,
    private readonly send: (tick: number, sample: number) => void,
  ) {
    this.#track = new InputTrack(layout);
  }

  /**
   * Takes what the seat holds while its player is looking at `tick`. An edge is sent at once. An
   * analog change may be held back, so keep offering the latest sample about once a tick.
   * Returns whether it was sent.
   *
   * `missed` is what the seat held since the last offer, while the page was too busy to send it.
   * Those go first, a tick each, so that the match sees the whole of a gesture.
   */
  offer(sample: number, tick: number, missed: readonly number[] = []): boolean {
    this.#isBehind &&= tick <= this.#placedTick;
    let isDue = tick - this.#sentTick >= ANALOG_GAP_TICKS;
    for (const earlier of missed) {
      if (earlier === this.#track.latest) continue;
      isDue = this.#isBehind = true;
      this.#place(earlier, tick);
    }
    const { latest } = this.#track;
    if (sample === latest || !(isDue || isEdge(this.layout, latest, sample))) return false;
    this.#place(sample, tick);
    return true;
  }

  #place(sample: number, tick: number): void {
    const stamp = this.#isBehind ? Math.max(tick, this.#placedTick + 1) : tick;
    this.#sentTick = tick;
    this.#track.take(tick - 1);
    this.#placedTick = this.#track.add(stamp, sample, tick);
    this.send(this.#placedTick, sample);
  }
}
