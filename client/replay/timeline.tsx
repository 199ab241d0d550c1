import type { JSX } from "preact";
import { clockTime } from "../../shared/replay/wording.ts";
import { blurIfClicked } from "../input/events.ts";
import type { Playhead } from "./playhead.ts";

/** With more highlights than this, pins would cover each other, and slim marks are drawn. */
const MOST_PINS = 16;

type Props = { playhead: Playhead };

/** Only the slider and the clock read the tick, so only they are drawn again on each frame. */
function Slider({ playhead }: Props): JSX.Element {
  const tick = Math.floor(playhead.tick.value);
  const release = () => playhead.held = false;
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={clockTime(tick)}
      max={playhead.ticks}
      value={tick}
      style={{ "--share": tick / Math.max(playhead.ticks, 1) }}
      onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      // The menu that another button opens keeps its release from the page.
      onPointerDown={({ button }) => playhead.held = button === 0}
      onPointerUp={release}
      onPointerCancel={release}
    />
  );
}

export function Clock({ playhead }: Props): JSX.Element {
  return (
    <div class="replay-clock">
      <b>{clockTime(playhead.tick.value, !playhead.playing.value)}</b>
      <span class="muted">/ {clockTime(playhead.ticks)}</span>
    </div>
  );
}

export function Timeline({ playhead }: Props): JSX.Element {
  return (
    <div class="replay-timeline" data-crowded={playhead.highlights.length > MOST_PINS}>
      <Slider playhead={playhead} />
      {playhead.highlights.map((tick, index) => {
        const label = `Highlight ${index + 1}, at ${clockTime(tick)}`;
        return (
          <button
            type="button"
            class="replay-mark"
            key={tick}
            aria-label={label}
            title={label}
            style={{ "--share": tick / playhead.ticks }}
            onClick={(event) => {
              blurIfClicked(event);
              playhead.watchHighlight(tick);
            }}
          />
        );
      })}
    </div>
  );
}
