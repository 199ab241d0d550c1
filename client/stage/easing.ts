/**
 * The share of the way to its goal that something drawn moves in one frame, whatever the frame
 * rate. `rate` is per second. After a `cut` it is there at once.
 */
export function easeShare(rate: number, elapsed: number, cut = false): number {
  return cut ? 1 : 1 - Math.exp(-rate * elapsed);
}
