import type { Direction } from "./bindings.ts";

export type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;
type Span = [start: number, end: number];

/** Being out of line costs this many times as much as being further on. */
const ASIDE_COST = 4;
/** Among those in line, the one whose middle is nearest wins. */
const OFF_CENTRE_COST = 0.01;

/** A box's extent along the direction of travel, and across it. */
function spans({ left, right, top, bottom }: Box, direction: Direction): [Span, Span] {
  const ways: Record<Direction, [Span, Span]> = {
    right: [[left, right], [top, bottom]],
    left: [[-right, -left], [top, bottom]],
    down: [[top, bottom], [left, right]],
    up: [[-bottom, -top], [left, right]],
  };
  return ways[direction];
}

const middle = ([start, end]: Span) => (start + end) / 2;
const gap = (one: Span, other: Span) => Math.max(one[0] - other[1], other[0] - one[1], 0);

/** The index of the box that comes next in a direction, or −1 if none lies that way. */
export function nearest(from: Box, boxes: readonly Box[], direction: Direction): number {
  const [along, across] = spans(from, direction);
  const costs = boxes.map((box) => {
    const [onward, aside] = spans(box, direction);
    if (onward[0] < middle(along) || middle(onward) < along[1]) return Infinity;
    return gap(along, onward) + ASIDE_COST * gap(across, aside) +
      OFF_CENTRE_COST * Math.abs(middle(across) - middle(aside));
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
