import type { DeviceKind } from "fieldhouse/rules";
import type { Cast } from "fieldhouse/view";
import { foresight, type Scouting } from "../../rules/bots/scouting.ts";
import { pitchesThrown } from "../../rules/scorebook/scoring.ts";
import { isPractice } from "../../rules/sheet.ts";
import type { State } from "../../rules/state.ts";
import { batsHere, pitchesHere } from "../frame.ts";

const SWING = "as the ring closes";
const READ = "Let a pitch outside the box go by";

/** Each lasts `PITCHES_EACH` pitches. */
const BATTING: Record<DeviceKind, string[]> = {
  keyboard: [`Press {primary} ${SWING}`, "Hold {up} as you swing to lift the ball", READ],
  gamepad: [`Press {primary} ${SWING}`, "Push the stick up as you swing to lift the ball", READ],
  mouse: [`Click ${SWING}`, "Flick up with the button down to lift the ball", READ],
  touch: [`Flick ${SWING}`, "Flick upward to lift the ball, sideways to steer it", READ],
};
const CORNERS = "Aim for the edges of the box";
const PITCHING: Record<DeviceKind, string[]> = {
  keyboard: [
    "Hold {primary}, and let go when the meter is full",
    "Aim with {directions} · {secondary} changes the pitch",
  ],
  gamepad: [
    "Hold {primary}, and let go when the meter is full",
    "The stick aims · {secondary} changes the pitch",
  ],
  mouse: ["Point to aim, then press and flick fast", "Click to change the pitch"],
  touch: ["Drag to aim, then flick fast and straight", "Tap to change the pitch"],
};
const PITCHES_EACH = { batting: 3, pitching: 2 };

/** The seat that is taught just now. On a shared screen it is the pitcher's until the throw. */
export function learnerOf(cast: Cast, state: State): number {
  const { batting } = state.book;
  const teachesBatter = batsHere(cast, state) && (state.thrown || !pitchesHere(cast, state));
  return teachesBatter ? batting : 1 - batting;
}

/** What to tell those at this screen, over the first pitches of their first turn at each job. */
export function lessonFor(cast: Cast, state: State, device: DeviceKind): string | null {
  const { book, phase, call } = state;
  if (book.inning > 1 || !["ready", "windup", "pitch"].includes(phase)) return null;
  const pitches = isPractice(cast.setup) ? call.count : pitchesThrown(book);
  const batting = BATTING[device][Math.floor(pitches / PITCHES_EACH.batting)];
  const pitching = [...PITCHING[device], CORNERS][Math.floor(pitches / PITCHES_EACH.pitching)];
  const learner = learnerOf(cast, state);
  if (!cast.ownSeats.includes(learner)) return null;
  return (learner === book.batting ? batting : pitching) ?? null;
}

/** For a pitcher whose last few pitches were all alike, as `scouting` has noted them. */
export function warningFor(cast: Cast, state: State, scouting: Scouting): string | null {
  const read = scouting.type !== null && foresight(scouting, scouting.type) > 0;
  const choosing = state.phase === "ready" && !state.thrown && pitchesHere(cast, state);
  return read && choosing ? "The batter expects that pitch again: change it" : null;
}
