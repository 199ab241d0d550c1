import type { JSX } from "preact";

/** The chart's own units. It is stretched to fit, with strokes that keep their width. */
const SIZE = 100;
const MARGIN = 6;

/** A rating from match to match. `trend` has at least two values. */
export function RatingChart({ trend }: { trend: number[] }): JSX.Element {
  const [low, high] = [Math.min(...trend), Math.max(...trend)];
  const points = trend.map((rating, index) => {
    const height = high === low ? 0.5 : (rating - low) / (high - low);
    return `${index / (trend.length - 1) * SIZE} ${SIZE - MARGIN - height * (SIZE - 2 * MARGIN)}`;
  });
  const line = `M${points.join("L")}`;
  const span = trend.length === 2 ? "the last match" : `the last ${trend.length - 1} matches`;
  return (
    <figure class="records-chart">
      <span class="axis muted" aria-hidden="true">
        <span>{high}</span>
        <span>{low}</span>
      </span>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`From ${trend[0]} to ${trend.at(-1)}; lowest ${low}, highest ${high}`}
      >
        <path class="grid" d={`M0 ${MARGIN}H${SIZE}M0 ${SIZE - MARGIN}H${SIZE}`} />
        <path class="area" d={`${line}V${SIZE}H0z`} />
        <path class="line" d={line} />
        <path class="dot" d={`M${points.at(-1)}h0`} />
      </svg>
      <figcaption class="muted">Rating over {span}</figcaption>
    </figure>
  );
}
