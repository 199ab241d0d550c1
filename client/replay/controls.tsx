import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import "./controls.css";
import { Icon, IconButton } from "./icons.tsx";
import { type Playhead, SPEEDS } from "./playhead.ts";
import { ShareMoment } from "./share.tsx";
import { Clock, Timeline } from "./timeline.tsx";

function Buttons({ playhead }: { playhead: Playhead }): JSX.Element {
  const ended = useComputed(() => playhead.tick.value === playhead.ticks).value;
  const playing = playhead.playing.value;
  return (
    <div class="replay-buttons">
      <IconButton
        repeats
        icon="previous"
        label="Previous highlight"
        shortcut="KeyP"
        onClick={() => playhead.previousHighlight()}
      />
      <IconButton
        repeats
        icon="stepBack"
        label="Back one frame"
        shortcut="Comma"
        onClick={() => playhead.stepTick(-1)}
      />
      <IconButton
        primary
        icon={playing ? "pause" : ended ? "again" : "play"}
        label={playing ? "Pause" : ended ? "Watch again" : "Play"}
        shortcut="Space"
        onClick={() => playhead.toggle()}
      />
      <IconButton
        repeats
        icon="stepOn"
        label="Forward one frame"
        shortcut="Period"
        onClick={() => playhead.stepTick(1)}
      />
      <IconButton
        repeats
        icon="next"
        label="Next highlight"
        shortcut="KeyN"
        onClick={() => playhead.nextHighlight()}
      />
    </div>
  );
}

/** `id` is null for a replay from a file, which has no link. */
export function Controls(
  { playhead, id, onPickFile }: { playhead: Playhead; id: string | null; onPickFile(): void },
): JSX.Element {
  const sharedTick = useSignal<number | null>(null);

  function share(): void {
    playhead.playing.value = false;
    sharedTick.value = playhead.tick.value;
  }

  return (
    <div class="replay-controls">
      <Timeline playhead={playhead} />
      <Clock playhead={playhead} />
      <Buttons playhead={playhead} />
      <div class="replay-extras">
        <select
          class="field"
          aria-label="Speed"
          title="Speed (↑ ↓)"
          value={playhead.speed.value}
          onChange={(event) => playhead.speed.value = Number(event.currentTarget.value)}
        >
          {SPEEDS.map((speed) => <option key={speed} value={speed}>{speed}×</option>)}
        </select>
        {id === null
          ? <IconButton icon="open" label="Open another file" onClick={onPickFile} />
          : (
            <>
              <IconButton icon="link" label="Link to this moment" onClick={share} />
              <a
                class="button"
                href={`/api/replays/${id}`}
                download
                aria-label="Download"
                title="Download"
              >
                <Icon name="download" />
              </a>
            </>
          )}
      </div>
      {id !== null && sharedTick.value !== null && (
        <ShareMoment
          id={id}
          tick={sharedTick.value}
          onClose={() => sharedTick.value = null}
        />
      )}
    </div>
  );
}
