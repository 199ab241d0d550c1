import type { JSX } from "preact";
import "./button.css";
import { openOptions, OPTIONS_ICON, OPTIONS_LABEL } from "./open.ts";

/** The way to the dialog from a page's header. */
export function OptionsButton(): JSX.Element {
  return (
    <button
      type="button"
      class="options-button"
      aria-label={OPTIONS_LABEL}
      aria-haspopup="dialog"
      title={OPTIONS_LABEL}
      onClick={openOptions}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={OPTIONS_ICON} />
      </svg>
      <span>Controls</span>
    </button>
  );
}
