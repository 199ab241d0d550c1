import { axis, type InputOf, length, type Stick } from "fieldhouse/rules";

const STEPS = 50;

/** A rower sends only where the stick is. The second stick is the right paddle in solo practice. */
export const input = { x: axis(STEPS), y: axis(STEPS), x2: axis(STEPS), y2: axis(STEPS) };
export type Input = InputOf<typeof input>;

/** A rower's place in the boat, which is also the order of a crew's seats. */
export const LEFT = 0;
export const RIGHT = 1;
export const PADDLES = [LEFT, RIGHT] as const;
export type Paddle = typeof PADDLES[number];

/** 1 if a forward stroke on this side runs anticlockwise, and −1 if it runs clockwise. */
export function forwardTurn(paddle: Paddle): number {
  return paddle === LEFT ? 1 : -1;
}

/** Cuts off the corners of a square gate, which would sweep 27% more area than a round one. */
export function ontoDisc({ x, y }: Stick): Stick {
  const excess = Math.max(1, length(x, y));
  return { x: x / excess, y: y / excess };
}
