import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Knob } from "../../shared/sim/tuning.ts";
import { labelOf, readNumber, stepOf } from "./knobs.ts";

export interface KnobRowProps {
  name: string;
  knob: Knob;
  value: number;
  canEdit: boolean;
  onSet(value: number): void;
}

/** One value, with a slider and a field. It is set on letting go, so a drag is one change. */
export function KnobRow({ name, knob, value, canEdit, onSet }: KnobRowProps): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const label = labelOf(name);
  const changed = value !== knob.value;
  const editing = {
    disabled: !canEdit,
    "aria-describedby": `${id}-meaning`,
    onInput: (event: { currentTarget: HTMLInputElement }) => setDraft(event.currentTarget.value),
    onChange: (event: { currentTarget: HTMLInputElement }) => {
      onSet(readNumber(event.currentTarget.value));
      setDraft(null);
    },
    onBlur: () => setDraft(null),
  };
  const slid = readNumber(draft ?? "");

  return (
    <li class="knob" data-changed={changed}>
      <label for={id}>{label}</label>
      {changed && canEdit && (
        <button
          type="button"
          class="undo"
          aria-label={`Reset ${label} to ${knob.value}`}
          title={`Reset to ${knob.value}`}
          onClick={() => onSet(knob.value)}
        >
          ↺
        </button>
      )}
      <input id={id} class="field" autocomplete="off" value={draft ?? value} {...editing} />
      <span class="unit muted">{knob.unit}</span>
      <p id={`${id}-meaning`} class="muted">{knob.meaning}</p>
      <input
        type="range"
        aria-label={label}
        min={knob.min}
        max={knob.max}
        step={stepOf(knob)}
        value={Number.isNaN(slid) ? value : slid}
        {...editing}
      />
    </li>
  );
}
