import { stopwatch } from "fieldhouse/rules";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { RowingFrame } from "./frame.ts";
import { createGapTimer } from "./ghost-gap.ts";

function gapInWords(ms: number, decimals: number): string {
  const seconds = (Math.abs(ms) / 1000).toFixed(decimals);
  return Number(seconds) === 0 ? "level" : `${seconds} s ${ms > 0 ? "behind" : "ahead"}`;
}

/** Whose run the ghost is, its time, and how the crew stands against it. */
export function GhostNote(
  { frame, run }: { frame: RowingFrame; run: NonNullable<RowingFrame["ghostRun"]> },
): JSX.Element {
  const timeGap = useMemo(createGapTimer, []);
  const { finishMs } = frame.confirmed.boats[0];
  const isHome = finishMs > 0;
  const gap = isHome
    ? finishMs - run.score
    : timeGap(frame.state.boats[0], frame.ghost!.boats[0], frame.tick);
  return (
    <span class="ghost-note">
      <span>Ghost:</span>
      <bdi>{run.which === "best" ? "your best" : run.name}</bdi>
      <span>{stopwatch(run.score, 2)}</span>
      {gap !== null && <b data-ahead={gap < 0}>{gapInWords(gap, isHome ? 2 : 1)}</b>}
    </span>
  );
}
