import { render } from "preact";
import "./notes.css";
import { isSiteDataBlocked, tabStorage } from "../browser/storage.ts";

const READ_KEY = "fieldhouse.readNothingKept";

/** Where site data is blocked, says so on every page until the player has read it. */
export function warnIfNothingIsKept(): void {
  if (!isSiteDataBlocked || tabStorage.get(READ_KEY)) return;
  const holder = document.body.appendChild(document.createElement("div"));
  function dismiss(): void {
    tabStorage.set(READ_KEY, "true");
    holder.remove();
  }
  render(
    <aside class="corner-note card" aria-label="Site data">
      <p role="status">
        This browser blocks site data. You can play, but <b>nothing is kept</b> after this visit.
      </p>
      <button type="button" class="button" onClick={dismiss}>OK</button>
    </aside>,
    holder,
  );
}
