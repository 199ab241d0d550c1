/** The commands that come from a seat's menus. */

import { type Command, type Range, ticksIn } from "fieldhouse/rules";
import { PITCH_TYPES } from "../duel/pitch-types.ts";
import { LINEUP } from "../scorebook/book.ts";
import { type Change, makeChange } from "../scorebook/lineup.ts";
import { isPractice } from "../sheet.ts";
import type { State } from "../state.ts";
import { BATTERS, NOBODY, PLAYERS } from "../teams/team.ts";
import type { Turn } from "./turn.ts";

const PLACE = { min: 0, max: LINEUP - 1 };

export const commands = {
  /** The type of the next pitch, by its place in `PITCH_TYPES`; in practice, of every pitch. */
  pitch: [{ min: NOBODY, max: PITCH_TYPES.length - 1 }],
  swap: [PLACE, PLACE],
  pinchHit: [{ min: 0, max: BATTERS - 1 }],
  relieve: [{ min: BATTERS, max: PLAYERS - 1 }],
  /** 1 calls time, which holds the next pitch while a side manages; 0 gives it back. */
  time: [{ min: 0, max: 1 }],
} satisfies Record<string, Range[]>;

export const TIME_OUT_TICKS = ticksIn(45);
const TIME_OUTS_PER_HALF = 2;

/** Changes are made only while the ball is dead. */
export function isBetweenPitches({ phase, book }: State): boolean {
  return !book.final && (phase === "change" || phase === "ready" || phase === "call");
}

function canCallTime(state: State, side: number): boolean {
  return !state.book.final && state.timeOut === 0 && state.timeOutsTaken[side] < TIME_OUTS_PER_HALF;
}

function callTime(state: State, side: number, wanted: boolean): void {
  if (wanted && canCallTime(state, side)) {
    state.timeOut = TIME_OUT_TICKS;
    state.timeOutSide = side;
    state.timeOutsTaken[side]++;
  } else if (!wanted && state.timeOutSide === side) state.timeOut = 0;
}

export function obey(state: State, turn: Turn, { seat: side, name, args }: Command): void {
  if (name === "pitch") {
    const secret = turn.openSecret();
    if (secret) secret.called[side] = args[0];
    return;
  }
  if (isPractice(turn.setup)) return;
  if (name === "time") return callTime(state, side, args[0] === 1);
  // The command's name and ranges were checked on the way in.
  const made = isBetweenPitches(state) && makeChange(state.book, side, { name, args } as Change);
  if (made && name === "relieve") state.thrown = false;
}
