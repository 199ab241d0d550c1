/** The state in words, for the screen and for phones. */

import type { Cue, Setup } from "fieldhouse/rules";
import type { Mode } from "./controls.ts";
import type { Pitch } from "./duel/pitch.ts";
import { PITCH_STYLES } from "./duel/pitch-types.ts";
import { playNamed } from "./plays/library.ts";
import { fixtureOf, isPractice } from "./sheet.ts";
import type { State } from "./state.ts";
import { FOOT, MPH } from "./units.ts";

const CALLS = {
  none: "",
  ball: "Ball",
  strike: "Strike",
  miss: "Swing and a miss",
  walk: "Ball four",
  hitBatter: "Hit by the pitch",
  strikeout: "Strike three!",
};
/** In seconds either way. */
const TIMING = { perfect: 0.015, near: 0.045 };

export function feet(metres: number): string {
  return `${Math.round(metres / FOOT)} ft`;
}

/** The last call. */
export function describeCall({ call, play, practice }: State, setup: Setup): string {
  if (call.kind !== "play") return CALLS[call.kind];
  const { call: words, credit } = playNamed(play.name);
  if (!isPractice(setup)) return words;
  return credit === "foul" || practice.last === 0 ? "Foul ball" : feet(practice.last);
}

export function describePitch({ type, speed }: Pitch): string {
  return `${PITCH_STYLES[type].label}, ${Math.round(speed / MPH)} mph`;
}

export function describeTiming(seconds: number): string {
  if (Math.abs(seconds) <= TIMING.perfect) return "Perfect";
  if (Math.abs(seconds) <= TIMING.near) return seconds < 0 ? "A little early" : "A little late";
  return seconds < 0 ? "Early" : "Late";
}

function status({ book, practice }: State, setup: Setup): string {
  if (isPractice(setup)) return `Last ${feet(practice.last)} · longest ${feet(practice.longest)}`;
  const { teams, home } = fixtureOf(setup);
  const score = [1 - home, home].map((side) => `${teams[side].short} ${book.clubs[side].runs}`);
  if (book.final) return `${score.join(" ")} · final`;
  const half = `${book.batting === home ? "▼" : "▲"}${book.inning}`;
  return `${score.join(" ")} · ${half} · ${book.balls}–${book.strikes} · ${book.outs} out`;
}

/** Both controllers buzz when the bat meets the ball. */
export function cue(state: State, seat: number, setup: Setup): Cue {
  const batting = state.book.batting === setup.sides[seat];
  const mode: Mode = isPractice(setup) ? "practice" : batting ? "bat" : "pitch";
  return { mode, status: status(state, setup), buzzes: state.play.count };
}
