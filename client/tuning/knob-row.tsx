import { useSignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";
import type { Knob } from "../../shared/sim/tuning.ts";
import { keypadFor, labelOf, readNumber, stepOf } from "./knobs.ts";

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
  const draft = useSignal<string | null>(null);
  const label = labelOf(name);
  const changed = value !== knob.value;
  const editing = {
    disabled: !canEdit,
    "aria-describedby": `${id}-meaning`,
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      draft.value = event.currentTarget.value,
    onChange() {
      if (draft.value !== null) onSet(readNumber(draft.value));
      draft.value = null;
    },
    onBlur: () => draft.value = null,
  };
  const slid = readNumber(draft.value ?? "");

  /** Enter sets what was typed and Escape drops it. Either gives the keys back to the game. */
  function finishTyping(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const cancels = event.key === "Escape" && draft.value !== null;
    if (!cancels && event.key !== "Enter") return;
    event.stopPropagation();
    if (cancels) draft.value = null;
    else editing.onChange();
    event.currentTarget.blur();
  }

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
      <input
        id={id}
        class="field"
        autocomplete="off"
        inputMode={keypadFor(knob)}
        enterKeyHint="done"
        value={draft.value ?? value}
        onKeyDown={finishTyping}
        {...editing}
      />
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
