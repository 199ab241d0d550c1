/** Letters to pick with a gamepad, for a room's code or a name. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { showDialog } from "../ui/dialog.tsx";
import { reportEdit } from "./focus.ts";
import "./letter-board.css";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'.!"];

function LetterBoard(
  { field, label, close }: { field: HTMLInputElement; label: string; close(): void },
): JSX.Element {
  const text = useSignal(field.value);

  function add(letter: string): void {
    const isCapital = field.autocapitalize === "characters" || /(^|\s)$/.test(text.value);
    if (field.maxLength >= 0 && text.value.length >= field.maxLength) return;
    text.value += isCapital ? letter : letter.toLowerCase();
  }

  function finish(): void {
    close();
    field.value = text.value;
    reportEdit(field);
  }

  const key = (name: string, onClick: () => void, look = "") => (
    <button
      type="button"
      class={`button ${look}`}
      key={name}
      data-repeats={onClick !== finish || undefined}
      onClick={onClick}
    >
      {name}
    </button>
  );
  return (
    <div class="letter-board">
      <h2>{label}</h2>
      <output class="field">{text}</output>
      <div class="letters">{LETTERS.map((letter) => key(letter, () => add(letter)))}</div>
      <div class="actions">
        {key("Space", () => add(" "))}
        {key("Delete", () => text.value = [...text.value].slice(0, -1).join(""))}
        {key("Clear", () => text.value = "")}
        {key("Done", finish, "primary")}
      </div>
    </div>
  );
}

export function openLetterBoard(field: HTMLInputElement): void {
  const label = field.ariaLabel ?? field.labels?.[0]?.innerText ?? "Text";
  showDialog(label, (close) => <LetterBoard field={field} label={label} close={close} />);
}
