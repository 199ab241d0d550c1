import type { JSX } from "preact";
import { RATING } from "../../rules/teams/team.ts";

interface Props<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function TextField(
  { label, value, onChange, limit }: Props<string> & { limit: number },
): JSX.Element {
  return (
    <label class="editor-text">
      <span class="club-label">{label}</span>
      <input
        class="field"
        autocomplete="off"
        maxLength={limit}
        aria-invalid={value.trim() === ""}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function ColourField({ label, value, onChange }: Props<string>): JSX.Element {
  return (
    <label class="editor-colour">
      <span class="club-label">{label}</span>
      <input type="color" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function RatingField({ label, value, onChange }: Props<number>): JSX.Element {
  return (
    <label class="editor-rating">
      <span class="muted">{label}</span>
      <input
        type="range"
        aria-label={label}
        min={RATING.min}
        max={RATING.max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}
