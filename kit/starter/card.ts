/** What menus and phones know of the game. Every page downloads it, so keep the rules out. */

import { axis, button, type Card, exactly, type InputOf, picture } from "fieldhouse/rules";

/** All that a player sends: which way to run, and whether to barge. */
const input = { x: axis(4), y: axis(4), barge: button() };
export type Input = InputOf<typeof input>;

export const card: Card<Input> = {
  id: "my-game",
  title: "My Game",
  tagline: "Barge your rivals off the raft.",
  art: picture(`
    <rect width="160" height="100" fill="#1778a8"/>
    <ellipse cx="80" cy="66" rx="60" ry="26" fill="#8a5a2b"/>
    <ellipse cx="80" cy="61" rx="60" ry="26" fill="#fff4dc"/>
    <ellipse cx="80" cy="61" rx="54" ry="22" fill="#d9a35f"/>
    <path d="M30 42h16M26 50h16M32 58h12" stroke="#fff4dc" stroke-width="3" stroke-linecap="round"/>
    <circle cx="66" cy="50" r="16" fill="#ff6b4a"/><circle cx="102" cy="42" r="16" fill="#3cc4f0"/>
    <path d="M71 45v4M77 45v4M93 37v4M99 37v4" stroke="#0d1b2a" stroke-width="3" stroke-linecap="round"/>
    <path d="m83 22 2 7 7-2-5 6 5 5-7-1-2 7-2-7-7 1 5-5-5-6 7 2z" fill="#ffd23f"/>`),
  options: {},
  versus: {},
  seating: () => ({ sides: { min: 2, max: 8 }, perSide: exactly(1) }),
  boards: [],
  input,
  timedAction: "barge",
  controls: {
    tilt: false,
    modes: {
      play: {
        zones: [
          { area: "left", gesture: "drag", label: "Move" },
          { area: "right", gesture: "tap", label: "Barge" },
        ],
        hints: {
          keyboard: "{directions} move · {primary} barges",
          gamepad: "The stick moves · {primary} barges",
          mouse: "Drag on the left to move · {primary} barges",
          touch: "Drag on the {leftHalf} to move · tap the {rightHalf} to barge",
        },
      },
    },
    // One reader serves keyboards, gamepads, mice and phones.
    createReader: () => ({ stick, primary, pointers }) => {
      const thumb = pointers.find(({ half }) => half === "left");
      const barge = primary || pointers.some(({ half }) => half === "right");
      return { x: thumb?.dx ?? stick.x, y: thumb?.dy ?? stick.y, barge };
    },
  },
};
