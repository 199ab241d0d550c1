import type { Card } from "../../sim/card.ts";
import { controls } from "./controls.ts";
import { type Input, inputLayout } from "./input.ts";

export const STAGE_CHOICES = [
  { id: "beach", label: "Breezy Beach", blurb: "The wind changes every point" },
  { id: "ice", label: "Frozen Pond", blurb: "Easy to start, hard to stop" },
  { id: "moon", label: "Moon Base", blurb: "Huge jumps and a tall net" },
  { id: "ship", label: "Rolling Deck", blurb: "Loose barrels and a swinging buoy" },
] as const;

const ART = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100">
<path fill="#7fd4f5" d="M0 0h160v100H0z"/><circle cx="138" cy="18" r="11" fill="#fff4dc"/>
<path fill="#1f9fc4" d="M0 62h160v20H0z"/><path fill="#f5d28c" d="M0 76q80-8 160 0v24H0z"/>
<path stroke="#15293e" stroke-width="3" stroke-linecap="round" d="M82 88V52"/>
<path fill="#fff4dc" stroke="#15293e" stroke-width="1.5" d="M78 52h8v20h-8zm0 7h8m-8 6h8"/>
<path fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" d="M45 12q16-3 25 9"/>
<path stroke="#a8683a" stroke-width="4" stroke-linecap="round" d="m55 42 19-13"/>
<g transform="rotate(12 44 46)"><rect x="33" y="30" width="22" height="31" rx="11" fill="#ff6b4a"/>
<path stroke="#fff" stroke-width="7" stroke-linecap="round" d="M44 40v1m7-1v1M38 63h1m9 1h2"/>
<path stroke="#0d1b2a" stroke-width="3.4" stroke-linecap="round" d="M45 40h.1m7 0h.1M45 49h4"/></g>
<circle cx="87" cy="29" r="8" fill="#fff" stroke="#15293e" stroke-width="1.5"/>
<path fill="none" stroke="#ffb627" stroke-width="3" d="M82 24q8 1 9 11"/>
<rect x="112" y="61" width="27" height="27" rx="13" fill="#b592ff"/>
<path stroke="#fff" stroke-width="7" stroke-linecap="round" d="M117 70v1m8-1v1m-7 18h2m11 0h2"/>
<path stroke="#0d1b2a" stroke-width="3.4" stroke-linecap="round" d="M116 69h.1m8 0h.1M121 79v1"/>
<path stroke="#d98f3f" stroke-width="5" stroke-linecap="round" d="m139 74 9-19"/></svg>`;

export const card: Card<Input> = {
  id: "volleyball",
  title: "Stick Volleyball",
  tagline: "One rule: keep the ball off your floor",
  art: ART,
  options: { stage: { label: "Stage", choices: STAGE_CHOICES, voted: true } },
  versus: {},
  seating: () => ({ sides: { min: 2, max: 2 }, perSide: { min: 1, max: 4 } }),
  boards: [],
  input: inputLayout,
  timedAction: "swing",
  controls,
};
