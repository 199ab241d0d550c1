import { type Card, exactly, picture } from "fieldhouse/rules";
import { controls } from "./rules/controls.ts";
import { type Input, inputLayout } from "./rules/input.ts";

const art = picture(`
<path fill="#5c1630" d="M0 0h160v100H0z"/>
<path fill="#86203a" d="M68-40-20 100h26zM74-40 32 100h26zM80-40l4 140h26zM88-40l48 140h26z"/>
<path fill="#fff4dc" opacity=".16" d="M14 0h12l84 26-50 34z"/>
<circle cx="84" cy="38" r="29" fill="#ffd98a" opacity=".4"/>
<path fill="#d9a35f" d="M0 90q80-12 160 0v10H0z"/>
<path stroke="#fff4dc" stroke-width="3" stroke-linecap="round" d="m54 82-3 12m51-12 3 12"/>
<ellipse cx="78" cy="81" rx="30" ry="6" fill="#15293e" stroke="#3cc4f0" stroke-width="4"/>
<path stroke="#fff4dc" stroke-width="2" stroke-linecap="round" opacity=".7" d="m71 73 2-9m6 10 2-10m6 9 1-7"/>
<g transform="rotate(12 84 38)">
<path stroke="#ffd23f" stroke-width="4" stroke-linecap="round" d="m75 38-10-11m28 11 10-11"/>
<rect x="73" y="20" width="22" height="34" rx="11" fill="#ffd23f"/>
<path fill="#ff6b4a" d="M73 44h22a11 10 0 0 1-22 0"/>
<g fill="#fff"><circle cx="64" cy="26" r="3.4"/><circle cx="104" cy="26" r="3.4"/>
<ellipse cx="75" cy="56" rx="5" ry="3"/><ellipse cx="93" cy="56" rx="5" ry="3"/>
<circle cx="80" cy="31" r="3.6"/><circle cx="88" cy="31" r="3.6"/></g>
<g fill="#0d1b2a"><circle cx="80.5" cy="30" r="1.8"/><circle cx="88.5" cy="30" r="1.8"/>
<path d="M80 37h8a4 4 0 0 1-8 0"/></g></g>
<g stroke="#0d1b2a" stroke-width="2" stroke-linejoin="round">
<path fill="#4fe0bd" d="m134 14 11 12h-7v10h-8V26h-7z"/>
<path fill="#ff8fc7" d="m149 55-11 10v-6h-10v-8h10v-6z"/></g>
<path fill="#ffb627" d="m28 40 3.5 7 7.5 1-5.5 5.5 1.5 7.5-7-3.5-7 3.5 1.5-7.5-5.5-5.5 7.5-1z"/>`);

export const card: Card<Input> = {
  id: "trampoline",
  title: "Trampoline",
  tagline: "Bounce, charge, and dance at the top.",
  art,
  options: {
    mode: {
      label: "Mode",
      choices: [
        { id: "solo", label: "Solo", blurb: "Beat your personal best" },
        { id: "daily", label: "Daily challenge", blurb: "One show for everyone today" },
        { id: "versus", label: "Side by side", blurb: "Two to four; the best score wins" },
      ],
    },
  },
  versus: { mode: "versus" },
  cup: { tuning: { buildSeconds: 100 } },
  seating: ({ mode }) => ({
    sides: mode === "versus" ? { min: 2, max: 4 } : exactly(1),
    perSide: exactly(1),
  }),
  boards: [
    { id: "solo", label: "Solo", unit: "points", options: { mode: "solo" } },
    {
      id: "daily",
      label: "Daily challenge",
      unit: "points",
      options: { mode: "daily" },
      daily: true,
    },
  ],
  input: inputLayout,
  timedAction: "hold",
  controls,
};
