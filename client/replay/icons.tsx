import type { JSX } from "preact";
import { blurIfClicked } from "../input/events.ts";
import { rig } from "../input/names.ts";
import { nameOf } from "../input/wording.ts";

/** Outlines on a 24 × 24 grid. Closed shapes are filled. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h2.5v14H7zM14.5 5H17v14h-2.5z",
  again: "M5 12a7 7 0 1 0 2.5-5.4M6.5 3v4.5H11",
  previous: "M6 6v12M18 6v12l-8-6z",
  next: "M18 6v12M6 6v12l8-6z",
  stepBack: "M14.5 7l-5 5 5 5",
  stepOn: "M9.5 7l5 5-5 5",
  link: "M9.5 14.5l5-5M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  open: "M4 19V5h6l2 3h8v11H4",
  home: "M4 11l8-7 8 7M6.5 10v10h11V10",
  sound: "M11 6l-4 3.5H4v5h3l4 3.5V6M15 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11",
  silence: "M11 6l-4 3.5H4v5h3l4 3.5V6M15.5 9.5l5 5M20.5 9.5l-5 5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  const path = PATHS[name];
  return (
    <svg class="replay-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={path.endsWith("z") ? "currentColor" : "none"} />
    </svg>
  );
}

export function IconButton(
  { icon, label, shortcut, primary, repeats, onClick }: {
    icon: IconName;
    label: string;
    /** A key's code. The tooltip names it as it is printed on this keyboard. */
    shortcut?: string;
    primary?: boolean;
    /** Whether it is a stepper, of which each quick press counts. */
    repeats?: boolean;
    onClick(): void;
  },
): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-label={label}
      data-repeats={repeats}
      title={shortcut ? `${label} (${nameOf(rig.value, "whole", shortcut)})` : label}
      onClick={(event) => {
        blurIfClicked(event);
        onClick();
      }}
    >
      <Icon name={icon} />
    </button>
  );
}
