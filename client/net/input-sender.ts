import { type InputLayout, isEdge } from "../../shared/sim/input.ts";
import { InputTrack } from "../../shared/sim/input-track.ts";

/** Analog changes go out at most 30 times a second. */
const ANALOG_GAP_TICKS = 2;

/** Decides which of one seat's samples are sent, and with what stamp. */
export class InputSender {
  #track: InputTrack;
  #sentTick = -Infinity;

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
   */
  offer(sample: number, tick: number): boolean {
    const { latest } = this.#track;
    if (sample === latest) return false;
    if (tick - this.#sentTick < ANALOG_GAP_TICKS && !isEdge(this.layout, latest, sample)) {
      return false;
    }
    this.#sentTick = tick;
    this.#track.take(tick - 1);
    this.send(this.#track.add(tick, sample, tick), sample);
    return true;
  }
}
