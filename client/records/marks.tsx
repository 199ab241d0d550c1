/** Small pieces that leaderboards and profiles share. */

import type { JSX } from "preact";

const MINUTE_MS = 60_000;
const UNITS = [["day", 24 * 60], ["hour", 60], ["minute", 1]] as const;
/** Anything older is given its date. */
const RECENT_MINUTES = 7 * 24 * 60;
const relative = new Intl.RelativeTimeFormat("en");

function describeTime(time: number): string {
  const minutes = (Date.now() - time) / MINUTE_MS;
  if (minutes >= RECENT_MINUTES) {
    return new Date(time).toLocaleDateString("en", { dateStyle: "medium" });
  }
  const unit = UNITS.find(([, length]) => minutes >= length);
  return unit ? relative.format(-Math.floor(minutes / unit[1]), unit[0]) : "just now";
}

export function When({ time }: { time: number }): JSX.Element {
  const date = new Date(time);
  return (
    <time class="muted" dateTime={date.toISOString()} title={date.toLocaleString()}>
      {describeTime(time)}
    </time>
  );
}

/** How far a rating moved. */
export function Change({ by }: { by: number }): JSX.Element {
  if (by === 0) return <span class="records-change muted">±0</span>;
  return (
    <span class={`records-change ${by > 0 ? "up" : "down"}`}>
      {by > 0 ? "+" : "−"}
      {Math.abs(by)}
    </span>
  );
}

export function ReplayLink({ id }: { id: string }): JSX.Element {
  return (
    <a
      class="button records-replay"
      href={`/replay/${id}`}
      aria-label="Watch the replay"
      title="Watch the replay"
    >
      <svg viewBox="0 0 10 10" aria-hidden="true">
        <path d="M2 1 9 5 2 9z" />
      </svg>
    </a>
  );
}
