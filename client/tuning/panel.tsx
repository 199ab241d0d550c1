/** The tuning panel of every game, generated from its declarations. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../shared/sim/game.ts";
import {
  changesIn,
  findTuningFault,
  tuningFrom,
  type TuningValues,
} from "../../shared/sim/tuning.ts";
import { counted } from "../../shared/text/words.ts";
import { isSameTuning, isTuned } from "../../shared/tuning/standard-tuning.ts";
import type { MatchPlan, TuningReading } from "../../shared/tuning/tuning-file.ts";
import { KnobRow } from "./knob-row.tsx";
import { labelOf } from "./knobs.ts";
import "./panel.css";
import { Sharing } from "./sharing.tsx";

export interface TuningPanelProps {
  game: Pick<Game, "card" | "tuning" | "presets">;
  /** Only what differs from the defaults. */
  values: TuningValues;
  /** The rest of what a shared link sets up. */
  plan: MatchPlan;
  canEdit: boolean;
  inCup: boolean;
  /** Whether the match has been played under changed values, which no reset undoes. */
  wasTuned: boolean;
  /** Given all that is to differ from the defaults from now on, already checked. */
  onChange(changes: TuningValues): void;
  onClose(): void;
}

/** How long a change is shown before the server has confirmed it. */
const CONFIRMATION_MS = 2000;

/** The values to show, and to build the next change on, while the last is still on its way. */
function useAwaited(confirmed: TuningValues): [TuningValues, (sent: TuningValues) => void] {
  const [sent, setSent] = useState<TuningValues | null>(null);
  const arrived = sent !== null && isSameTuning(sent, confirmed);
  useEffect(() => {
    const timer = setTimeout(() => setSent(null), arrived ? 0 : CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [sent, arrived]);
  return [sent ?? confirmed, setSent];
}

function summary({ game, inCup, wasTuned }: TuningPanelProps, changes: TuningValues): string {
  const count = Object.keys(changes).length;
  if (isTuned(game.card, changes, inCup)) {
    return `${counted(count, "value")} changed. A match that is played like this is not ranked.`;
  }
  if (wasTuned) return "This match was played with changed values, so it is not ranked.";
  return count === 0 ? "Standard rules." : "The cup's rules, for a shorter match.";
}

/** A clicked button or slider would keep the keys that the player is about to try the change with. */
function returnKeysToGame({ target, detail: clicks }: MouseEvent): void {
  if (clicks > 0 && target instanceof HTMLElement && !target.matches(".field")) target.blur();
}

export function TuningPanel(props: TuningPanelProps): JSX.Element {
  const { game, values, canEdit, onChange, onClose } = props;
  const [changes, noteSent] = useAwaited(values);
  const [notice, setNotice] = useState({ fault: "", news: "" });
  const presets = [{ name: "Standard", values: {} }, ...game.presets].map((preset) => ({
    name: preset.name,
    changes: changesIn(game.tuning, tuningFrom(game.tuning, preset.values)),
  }));

  function apply(reading: TuningReading, news = ""): void {
    if ("fault" in reading) {
      return setNotice({ fault: `${reading.fault} Nothing was changed.`, news: "" });
    }
    setNotice({ fault: "", news });
    if (isSameTuning(reading.changes, changes)) return;
    noteSent(reading.changes);
    onChange(reading.changes);
  }

  function set(name: string, value: number): void {
    const fault = findTuningFault(game.tuning, { [name]: value }, labelOf);
    apply(fault ? { fault } : { changes: changesIn(game.tuning, { ...changes, [name]: value }) });
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    onClose();
  }

  return (
    <aside
      class="tuning"
      aria-label={`${game.card.title} tuning`}
      onKeyDown={closeOnEscape}
      onClick={returnKeysToGame}
    >
      <header>
        <h2>Tuning</h2>
        {canEdit && (
          <button
            type="button"
            class="button"
            disabled={isSameTuning(changes, {})}
            onClick={() => apply({ changes: {} })}
          >
            Reset
          </button>
        )}
        <button type="button" class="button primary" data-back onClick={onClose}>Done</button>
      </header>
      <div class="scroller" tabIndex={canEdit ? undefined : 0}>
        <p class="muted">
          {summary(props, changes)}{" "}
          {canEdit ? "Changes act at once, for everyone." : "Only the host can change it."}
        </p>
        <div class="presets" role="group" aria-label="Presets">
          {presets.map((preset) => (
            <button
              key={preset.name}
              type="button"
              class="button"
              aria-pressed={isSameTuning(preset.changes, changes)}
              disabled={!canEdit}
              onClick={() => apply(preset)}
            >
              {preset.name}
            </button>
          ))}
        </div>
        <ul>
          {Object.entries(game.tuning).map(([name, knob]) => (
            <KnobRow
              key={name}
              name={name}
              knob={knob}
              value={changes[name] ?? knob.value}
              canEdit={canEdit}
              onSet={(value) => set(name, value)}
            />
          ))}
        </ul>
      </div>
      <footer>
        <p role="alert">{notice.fault}</p>
        <p role="status">{notice.news}</p>
        <Sharing
          game={game}
          changes={changes}
          plan={props.plan}
          canEdit={canEdit}
          onImport={(reading) => apply(reading, "Tuning imported.")}
          onNews={(news) => setNotice({ fault: "", news })}
        />
      </footer>
    </aside>
  );
}
