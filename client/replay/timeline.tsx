import type { JSX } from "preact";
import { clockTime } from "../../shared/replay/wording.ts";
import { blurIfClicked } from "../input/events.ts";
import type { Transport } from "./transport.ts";

/** With more highlights than this, pins would cover each other, and slim marks are drawn. */
const MOST_PINS = 16;

type Props = { transport: Transport };

/** Only the slider and the clock read the tick, so only they are drawn again on each frame. */
function Slider({ transport }: Props): JSX.Element {
  const tick = Math.floor(transport.tick.value);
  const release = () => transport.held = false;
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={clockTime(tick)}
      max={transport.ticks}
      value={tick}
      style={{ "--share": tick / Math.max(transport.ticks, 1) }}
      onInput={(event) => transport.seek(event.currentTarget.valueAsNumber)}
      // The menu that another button opens keeps its release from the page.
      onPointerDown={({ button }) => transport.held = button === 0}
      onPointerUp={release}
      onPointerCancel={release}
    />
  );
}

export function Clock({ transport }: Props): JSX.Element {
  return (
    <div class="replay-clock">
      <b>{clockTime(transport.tick.value, !transport.playing.value)}</b>
      <span class="muted">/ {clockTime(transport.ticks)}</span>
    </div>
  );
}

export function Timeline({ transport }: Props): JSX.Element {
  return (
    <div class="replay-timeline" data-crowded={transport.highlights.length > MOST_PINS}>
      <Slider transport={transport} />
      {transport.highlights.map((tick, index) => {
        const label = `Highlight ${index + 1}, at ${clockTime(tick)}`;
        return (
          <button
            type="button"
            class="replay-mark"
            key={tick}
            aria-label={label}
            title={label}
            style={{ "--share": tick / transport.ticks }}
            onClick={(event) => {
              blurIfClicked(event);
              transport.watchHighlight(tick);
            }}
          />
        );
      })}
    </div>
  );
}
