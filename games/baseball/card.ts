import { type Card, exactly, picture } from "fieldhouse/rules";
import { controls } from "./rules/controls.ts";
import { PITCH_STYLES, PITCH_TYPES } from "./rules/duel/pitch-types.ts";
import { type Input, input } from "./rules/input.ts";
import { CLUBS } from "./rules/teams/clubs.ts";

const ART = picture(`
<path fill="#15293e" d="M0 0h160v100H0z"/>
<path fill="#24425f" d="M0 30Q80-4 160 30v20H0z"/>
<path fill="none" stroke="#a9bfd3" stroke-width="2.5" stroke-dasharray="0 5" stroke-linecap="round" d="M0 35Q80 2 160 35"/>
<path fill="#2fa36b" stroke="#ffb627" stroke-width="1.5" d="M-2 44Q80 10 162 44v58H-2z"/>
<path fill="#d9a35f" d="M80 97 30 62Q80 22 130 62z"/>
<path fill="#2fa36b" d="M80 86 52 66l28-16 28 16z"/>
<path fill="none" stroke="#fff4dc" stroke-width="1.2" d="M4 42l76 51 76-51"/>
<ellipse cx="80" cy="67" rx="6" ry="3.5" fill="#d9a35f"/>
<path fill="#fff4dc" d="m80 43 4 2.5-4 2.5-4-2.5zm37 20 4 3-4 3-4-3zm-74 0 4 3-4 3-4-3zm33 26h8v3l-4 3-4-3z"/>
<path fill="#fff4dc" opacity=".4" d="M80 88Q88 42 112 17l15 15Q96 52 80 88z"/>
<circle cx="121" cy="23" r="12" fill="#fff4dc"/>
<path fill="none" stroke="#ff6b4a" stroke-width="1.6" d="M114 13.5q7 9.5 0 19m14-19q-7 9.5 0 19"/>
<path fill="#ff6b4a" stroke="#ff6b4a" stroke-width="3" stroke-linejoin="round" d="m62 93-1 1-33-39q-1-5 5-4z"/>`);

const TEAM_CHOICES = CLUBS.map(({ id, town, name }) => ({ id, label: `${town} ${name}` }));

export const card: Card<Input> = {
  id: "baseball",
  title: "Baseball",
  tagline: "Flick to pitch, flick to swing.",
  art: ART,
  options: {
    mode: {
      label: "Mode",
      choices: [
        { id: "game", label: "Game" },
        { id: "practice", label: "Batting practice", blurb: "Endless pitches, just you" },
      ],
    },
    innings: {
      label: "Innings",
      choices: [
        ...["3", "6", "9"].map((id) => ({ id, label: `${id} innings` })),
        { id: "1", label: "Showdown", blurb: "One inning, and one more if level" },
      ],
    },
    away: { label: "Visitors", choices: TEAM_CHOICES },
    home: { label: "Home team", choices: [...TEAM_CHOICES.slice(1), TEAM_CHOICES[0]] },
    hitter: {
      label: "Ninth batter",
      choices: [
        { id: "pitcher", label: "The pitcher bats" },
        { id: "designated", label: "Designated hitter" },
      ],
    },
    pitches: {
      label: "Practice pitch",
      choices: [
        ...PITCH_TYPES.map((id) => ({ id, label: PITCH_STYLES[id].label })),
        { id: "mixed", label: "A mix" },
      ],
    },
  },
  versus: { mode: "game", innings: "9" },
  cup: { options: { innings: "1" } },
  seating(options) {
    const sides = options.mode === "practice" ? 1 : 2;
    return { sides: exactly(sides), perSide: exactly(1) };
  },
  boards: [],
  input,
  timedAction: "flick",
  seatMenu: "Dugout",
  controls,
};
