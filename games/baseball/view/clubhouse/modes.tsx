/** The three ways to play with a team. */

import type { JSX } from "preact";

export const MODES = [
  {
    id: "single",
    title: "Single game",
    blurb: "Any team against any other, your own included.",
    start: "Play ball",
    icon: "M24 4a20 20 0 1 0 .01 0M11 9q12 15 0 30M37 9q-12 15 0 30",
  },
  {
    id: "season",
    title: "Season",
    blurb: "15 games or all 162. Play the ones you like and skip the rest.",
    start: "Start the season",
    icon: "M9 44V4M9 7l34 11L9 30M17 18h8",
  },
  {
    id: "post-season",
    title: "Post-season",
    blurb: "Go straight in as the wild card, three series from the title.",
    start: "Start the post-season",
    icon:
      "M13 5h22v13a11 11 0 0 1-22 0zM13 9H5q0 12 9 13M35 9h8q0 12-9 13M24 29v8M14 43l2-6h16l2 6z",
  },
] as const;

export type Mode = typeof MODES[number];

export function ModeIcon({ mode }: { mode: Mode }): JSX.Element {
  return (
    <svg class="club-icon" viewBox="0 0 48 48" aria-hidden="true">
      <path d={mode.icon} />
    </svg>
  );
}
