import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { verdictOfReplay } from "../../shared/replay/verdict.ts";
import { labelOf, reasonOf } from "../../shared/results/verdict-words.ts";
import { muted } from "../browser/preferences.ts";
import { OWN_DEVICE } from "../browser/preferences.ts";
import type { Cast } from "../games/contract.ts";
import { type Moment, Playfield } from "../stage/playfield.tsx";
import { Controls } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { Icon, IconButton } from "./icons.tsx";
import type { OpenReplay } from "./open.ts";
import { Playhead, tickOfLink } from "./playhead.ts";
import { watchShortcuts } from "./shortcuts.ts";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** Give it a new `key` with each replay. */
export function Viewer(
  { opened: { id, client, playback }, onPickFile }: { opened: OpenReplay; onPickFile(): void },
): JSX.Element {
  const { replay, setup, ticks, sameRules } = playback.script;
  const { card } = client.game;
  const verdict = useMemo(() => verdictOfReplay(replay), []);
  const cast = useMemo<Cast>(() => ({ setup, labels: replay.seats, ownSeats: [] }), []);
  const playhead = useMemo(() => {
    const made = new Playhead(ticks, playback.highlights());
    if (id !== null) made.seek(tickOfLink(new URLSearchParams(location.search).get("t")));
    return made;
  }, []);
  const ended = useComputed(() => playhead.tick.value === ticks);

  useEffect(() => watchShortcuts(playhead), []);

  function source(nowMs: number): Moment {
    const cut = playhead.advance(nowMs);
    return {
      ...playback.at(playhead.tick.value),
      cut,
      ghost: null,
      guides: false,
      deviceOf: () => OWN_DEVICE,
    };
  }

  return (
    <main class="replay">
      <div class="replay-stage">
        <Playfield client={client} cast={cast} source={source} />
        <div class="replay-corners">
          <a class="button" href="/" aria-label="Home" title="Home">
            <Icon name="home" />
          </a>
          <IconButton
            icon={muted.value ? "silence" : "sound"}
            label={muted.value ? "Turn sound on" : "Turn sound off"}
            onClick={() => muted.value = !muted.value}
          />
        </div>
        <div class="replay-caption">
          <h1>Replay</h1>
          <span>{card.title} · {DATE.format(replay.startedAt)}</span>
          {verdict?.irregularities.map((name) => (
            <strong key={name} title={reasonOf(name)}>{labelOf(name)}</strong>
          ))}
          {!sameRules && <strong>Approximate: the rules have changed since</strong>}
        </div>
        {ended.value && (
          <Ending cast={cast} outcome={replay.outcome} verdict={verdict} gameId={card.id} />
        )}
      </div>
      <Controls playhead={playhead} id={id} onPickFile={onPickFile} />
    </main>
  );
}
