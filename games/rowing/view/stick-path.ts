import type { Stick } from "fieldhouse/rules";
import { useRef } from "preact/hooks";
import type { Rower } from "../rules/state.ts";

const MOST_POINTS = 120;

/** Stick positions as the `points` of an SVG shape, whose y is down. */
export function pointsOf(sticks: readonly Stick[]): string {
  return sticks.map(({ x, y }) => `${x.toFixed(3)},${(-y).toFixed(3)}`).join(" ");
}

/** Where the stick has been in this stroke, or in the last one while it rests. */
export function useStickPath(stick: Stick, { phase }: Rower): readonly Stick[] {
  const memory = useRef({ path: [] as Stick[], resting: true }).current;
  const resting = phase === "rest";
  if (memory.resting && !resting) memory.path = [];
  memory.resting = resting;
  const last = memory.path.at(-1);
  if (!resting && (last?.x !== stick.x || last.y !== stick.y)) {
    memory.path = [...memory.path.slice(-MOST_POINTS), stick];
  }
  return memory.path;
}
