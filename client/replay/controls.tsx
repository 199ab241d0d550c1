import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import "./controls.css";
import { Icon, IconButton } from "./icons.tsx";
import { ShareMoment } from "./share.tsx";
import { Clock, Timeline } from "./timeline.tsx";
import { SPEEDS, type Transport } from "./transport.ts";

function Buttons({ transport }: { transport: Transport }): JSX.Element {
  const ended = useComputed(() => transport.tick.value === transport.ticks).value;
  const playing = transport.playing.value;
  return (
    <div class="replay-buttons">
      <IconButton
        repeats
        icon="previous"
        label="Previous highlight"
        shortcut="KeyP"
        onClick={() => transport.previousHighlight()}
      />
      <IconButton
        repeats
        icon="frameBack"
        label="Back one frame"
        shortcut="Comma"
        onClick={() => transport.stepFrame(-1)}
      />
      <IconButton
        primary
        icon={playing ? "pause" : ended ? "again" : "play"}
        label={playing ? "Pause" : ended ? "Watch again" : "Play"}
        shortcut="Space"
        onClick={() => transport.toggle()}
      />
      <IconButton
        repeats
        icon="frameOn"
        label="Forward one frame"
        shortcut="Period"
        onClick={() => transport.stepFrame(1)}
      />
      <IconButton
        repeats
        icon="next"
        label="Next highlight"
        shortcut="KeyN"
        onClick={() => transport.nextHighlight()}
      />
    </div>
  );
}

/** `id` is null for a replay from a file, which has no link. */
export function Controls(
  { transport, id, onPickFile }: { transport: Transport; id: string | null; onPickFile(): void },
): JSX.Element {
  const sharedTick = useSignal<number | null>(null);

  function share(): void {
    transport.playing.value = false;
    sharedTick.value = transport.tick.value;
  }

  return (
    <div class="replay-controls">
      <Timeline transport={transport} />
      <Clock transport={transport} />
      <Buttons transport={transport} />
      <div class="replay-extras">
        <select
          class="field"
          aria-label="Speed"
          title="Speed (↑ ↓)"
          value={transport.speed.value}
          onChange={(event) => transport.speed.value = Number(event.currentTarget.value)}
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
