/** The umpire: puts each pitch and play in the book, and calls it. */

import { FIRST } from "../field.ts";
import { carryOf, launchOf } from "../plays/flight.ts";
import { type Plan, resultOf } from "../plays/plan.ts";
import { battingClub } from "../scorebook/book.ts";
import { freePass, scorePitch, scorePlay } from "../scorebook/scoring.ts";
import { commandRunner } from "../sequencer/runners.ts";
import { fixtureOf, isPractice } from "../sheet.ts";
import type { State } from "../state.ts";
import { enter, type Turn } from "./turn.ts";

/** `score` changes the book, and returns the call. */
function call(state: State, turn: Turn, score: () => State["call"]["kind"]): void {
  const before = battingClub(state.book).runs;
  state.call.kind = score();
  state.call.runs = battingClub(state.book).runs - before;
  state.call.count++;
  enter(state, "call");
  turn.announce();
}

export function callUntouched(
  state: State,
  turn: Turn,
  pitch: "ball" | "strike" | "miss" | "hitBatter",
): void {
  if (isPractice(turn.setup)) {
    if (pitch === "miss") state.practice.swings++;
    return call(state, turn, () => pitch);
  }
  const ends = freePass(state.book);
  call(state, turn, () => scorePitch(fixtureOf(turn.setup), state.book, pitch));
  if (state.call.kind !== "walk" && state.call.kind !== "hitBatter") return;
  state.runners.forEach((runner, from) => {
    if (runner.status === "absent" || ends[from] < from + FIRST) return;
    commandRunner(runner, {
      to: "runners",
      do: "advance",
      runner: from,
      base: ends[from],
      short: 0,
    });
  });
}

function measure({ practice }: State, { forecast }: Plan): "play" {
  practice.swings++;
  practice.last = forecast.fair ? carryOf(launchOf(forecast.hit), forecast.situation.physics) : 0;
  practice.longest = Math.max(practice.longest, practice.last);
  if (forecast.fair) practice.fair++;
  if (forecast.fate === "overWall" && !forecast.bounced) practice.homeRuns++;
  return "play";
}

export function callPlay(state: State, turn: Turn, plan: Plan): void {
  if (isPractice(turn.setup)) return call(state, turn, () => measure(state, plan));
  const fixture = fixtureOf(turn.setup);
  call(state, turn, () => scorePlay(fixture, state.book, resultOf(plan), plan.forecast.hit.bunt));
  if (state.call.runs > 0) state.highlights++;
}
