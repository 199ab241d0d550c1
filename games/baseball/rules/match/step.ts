/** A match, phase by phase. */

import { type Random, type Setup, ticksIn } from "fieldhouse/rules";
import type { Pitch } from "../duel/pitch.ts";
import { PLAYS } from "../plays/library.ts";
import { physicsOf } from "../plays/situation.ts";
import type { Book } from "../scorebook/book.ts";
import { changeSides, firstBook } from "../scorebook/scoring.ts";
import { moveBall } from "../sequencer/ball.ts";
import { moveCamera } from "../sequencer/camera.ts";
import { moveFielders } from "../sequencer/fielders.ts";
import { moveRunners } from "../sequencer/runners.ts";
import { createActors, runQueue, setField } from "../sequencer/sequencer.ts";
import { fixtureOf, isPractice } from "../sheet.ts";
import type { Secret, State } from "../state.ts";
import { NOBODY } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";
import { stepPitch } from "./batting.ts";
import { callPlay } from "./calls.ts";
import { livePlay } from "./live-play.ts";
import { obey } from "./orders.ts";
import { stepReady, stepWindup } from "./pitching.ts";
import { enter, type Turn } from "./turn.ts";

/** How long each break lasts, and how short it gets when both sides are `ready`, as bots are. */
const BREAKS = {
  pitch: { usual: ticksIn(0.7), least: ticksIn(0.1) },
  batter: { usual: ticksIn(1.8), least: ticksIn(0.5) },
  change: { usual: ticksIn(3), least: ticksIn(1) },
};
export const CELEBRATION_TICKS = ticksIn(5);
/** In practice, a hit is called this long after it lands, and the fielders are left to it. */
const PRACTICE_LINGER = ticksIn(0.6);

function whoIsOn(book: Book): boolean[] {
  return [true, ...book.bases.map(({ player }) => player !== NOBODY)];
}

function noPitch(): Pitch {
  return { type: "fourSeam", hand: "right", speed: 0, x: 0, z: 0, breakX: 0, breakZ: 0, bite: 1 };
}

export function create(
  setup: Setup,
  tuning: Tuning,
  random: Random,
): { state: State; secret: Secret } {
  const book = firstBook(fixtureOf(setup));
  if (isPractice(setup)) book.batting = 0;
  const hit = { speed: 0, launch: 0, spray: 0, height: 0, bunt: false };
  const state: State = {
    phase: book.final ? "over" : isPractice(setup) ? "ready" : "change",
    timer: 0,
    thrown: false,
    gathered: 0,
    timeOut: 0,
    timeOutSide: 0,
    timeOutsTaken: [0, 0],
    pitchKnown: false,
    pitch: noPitch(),
    swing: { kind: "none", bunting: false, began: 0, timing: 0 },
    play: {
      count: 0,
      name: PLAYS[0].name,
      hit,
      physics: physicsOf(tuning),
      place: 0,
      clock: 0,
    },
    call: { count: 0, kind: "none", runs: 0 },
    highlights: 0,
    practice: { swings: 0, fair: 0, homeRuns: 0, last: 0, longest: 0 },
    book,
    ...createActors(whoIsOn(book)),
  };
  return { state, secret: { random, pitch: noPitch(), called: [NOBODY, NOBODY] } };
}

function nextPitch(state: State, phase: "ready" | "change"): void {
  enter(state, phase);
  state.thrown = state.pitchKnown = state.swing.bunting = false;
  state.swing.kind = "none";
  setField(state, whoIsOn(state.book));
}

function hasRested({ timer }: State, turn: Turn, rest: { usual: number; least: number }): boolean {
  return timer >= rest.usual || (timer >= rest.least && turn.inputs.every(({ ready }) => ready));
}

function stepPlay(state: State, turn: Turn): void {
  const { plan, queue } = livePlay(fixtureOf(turn.setup), state);
  const { situation, hang } = plan.forecast;
  const reported = runQueue(queue, state.play, state, situation);
  const seen = isPractice(turn.setup) && state.play.clock > hang + PRACTICE_LINGER;
  if (reported || seen) callPlay(state, turn, plan);
}

/** Whoever is still moving carries on behind the call, at an ordinary pace. */
function coast(state: State, { runSpeed, fieldSpeed }: Tuning): void {
  moveRunners(state.runners, state.runners.map(() => runSpeed));
  if (state.swing.kind !== "contact") return;
  const gloves = state.fielders.map(() => ({ speed: fieldSpeed }));
  moveBall(state.ball, state.fielders, state.play.physics);
  moveFielders(state.fielders, state.ball, gloves, state.timer);
  moveCamera(state);
}

function stepCall(state: State, turn: Turn): void {
  const { book } = state;
  coast(state, turn.tuning);
  const sameBatter = book.balls + book.strikes > 0 ||
    (isPractice(turn.setup) && state.call.kind !== "play");
  if (!hasRested(state, turn, sameBatter ? BREAKS.pitch : BREAKS.batter)) return;
  if (book.final) return enter(state, "over");
  if (book.outs < 3) return nextPitch(state, "ready");
  changeSides(fixtureOf(turn.setup), book);
  state.timeOutsTaken.fill(0);
  nextPitch(state, "change");
  turn.announce();
}

export function step(state: State, turn: Turn): void {
  for (const command of turn.commands) obey(state, turn, command);
  state.timer++;
  switch (state.phase) {
    case "change":
      if (hasRested(state, turn, BREAKS.change)) enter(state, "ready");
      break;
    case "ready":
      return stepReady(state, turn);
    case "windup":
      return stepWindup(state, turn);
    case "pitch":
      return stepPitch(state, turn);
    case "play":
      return stepPlay(state, turn);
    case "call":
      return stepCall(state, turn);
    case "over":
      return coast(state, turn.tuning);
  }
}
