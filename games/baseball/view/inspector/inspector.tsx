/** A page that scrubs through any kind of play, as `fieldhouse play` prints it. */

import { TICK, TICK_MS } from "fieldhouse/rules";
import { showAddress } from "fieldhouse/view";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type View, VIEWS } from "../../rules/inspection/blocks.ts";
import { exampleOf, findPlay } from "../../rules/inspection/examples.ts";
import { rehearse } from "../../rules/inspection/rehearsal.ts";
import { describeSetting } from "../../rules/inspection/words.ts";
import { PLAYS } from "../../rules/plays/library.ts";
import { CommandList } from "./command-list.tsx";
import { Key, Picture } from "./picture.tsx";
import "./inspector.css";

const FIRST_PLAY = "double-play-6-4-3";
const VIEW_LABELS = { above: "From above", camera: "Play's camera" };

function chosenByAddress(): { name: string; seed: number } {
  const query = new URLSearchParams(location.search);
  const seed = Number(query.get("seed") ?? 1);
  return {
    name: findPlay(query.get("play") ?? "")?.name ?? FIRST_PLAY,
    seed: Number.isSafeInteger(seed) && seed >= 0 ? seed : 1,
  };
}

export function Inspector(): ComponentChildren {
  const [{ name, seed }, setChosen] = useState(chosenByAddress);
  const [view, setView] = useState<View>("above");
  const [tick, setTick] = useState(0);
  const [playing, setPlaying] = useState(false);
  const { plan, log, frames } = useMemo(
    () => rehearse(exampleOf(findPlay(name)!, seed)),
    [name, seed],
  );
  const last = frames.length - 1;

  useEffect(() => {
    if (!playing) return;
    const began = performance.now() - (tick === last ? 0 : tick) * TICK_MS;
    let request = requestAnimationFrame(function advance() {
      const now = Math.min(last, Math.floor((performance.now() - began) / TICK_MS));
      setTick(now);
      if (now === last) setPlaying(false);
      else request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, frames]);

  function seek(to: number): void {
    setPlaying(false);
    setTick(to);
  }

  function choose(name: string, seed: number): void {
    seek(0);
    setChosen({ name, seed });
    showAddress(`?play=${name}&seed=${seed}`);
  }

  return (
    <div class="inspector">
      <h1>Play inspector</h1>
      <div class="inspector-row">
        <select
          class="field"
          aria-label="Play"
          value={name}
          onChange={(event) => choose(event.currentTarget.value, 1)}
        >
          {PLAYS.map((play) => <option key={play.name}>{play.name}</option>)}
        </select>
        <button type="button" class="button" data-repeats onClick={() => choose(name, seed + 1)}>
          Another example
        </button>
        {VIEWS.map((each) => (
          <button
            key={each}
            type="button"
            class={each === view ? "button primary" : "button"}
            aria-pressed={each === view}
            onClick={() => setView(each)}
          >
            {VIEW_LABELS[each]}
          </button>
        ))}
      </div>
      <p class="muted">{describeSetting(plan)}</p>
      <div class="inspector-panes">
        <div>
          <Picture actors={frames[Math.min(tick, last)]} view={view} />
          <div class="inspector-row">
            <button type="button" class="button primary" onClick={() => setPlaying(!playing)}>
              {playing ? "Pause" : "Run"}
            </button>
            <input
              type="range"
              aria-label="Tick"
              max={last}
              value={tick}
              onInput={(event) => seek(event.currentTarget.valueAsNumber)}
            />
            <span class="inspector-clock">{tick} · {(tick * TICK).toFixed(2)} s</span>
          </div>
          <Key />
        </div>
        <CommandList log={log} tick={tick} onSeek={seek} />
      </div>
    </div>
  );
}
