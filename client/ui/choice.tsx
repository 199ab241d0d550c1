import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import "./choice.css";

interface Props<Id> {
  label: string;
  chosen: Signal<Id>;
  choices: (readonly [id: Id, label: string])[];
  onPress?(event: MouseEvent): void;
}

/** A row of buttons, of which one is down. */
export function Choice<Id extends string>(
  { label, chosen, choices, onPress }: Props<Id>,
): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {choices.map(([id, words]) => (
        <button
          type="button"
          key={id}
          aria-pressed={chosen.value === id}
          onClick={(event) => {
            chosen.value = id;
            onPress?.(event);
          }}
        >
          {words}
        </button>
      ))}
    </div>
  );
}
