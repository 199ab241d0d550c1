/** From the pitcher getting the ball until it leaves the hand. */

import { pick, ticksIn } from "fieldhouse/rules";
import { pitchAt, type PitchIntent, throwPitch } from "../duel/pitch.ts";
import { PITCH_TYPES, type PitchType } from "../duel/pitch-types.ts";
import { intentOf } from "../input.ts";
import { currentPitcher, currentTiredness } from "../scorebook/matchup.ts";
import { fixtureOf, isPractice } from "../sheet.ts";
import { NOTICE_TICKS, type Secret, type State, WINDUP_TICKS } from "../state.ts";
import { NOBODY, RATING } from "../teams/team.ts";
import { enter, hasFlicked, type Turn } from "./turn.ts";

/** When the pitch clock runs out, the pitcher lobs one in with a flick as poor as this. */
const HURRIED_QUALITY = 0.25;
/** Batting practice is thrown by an average arm that hardly misses. */
const COACH = { velocity: RATING.average, movement: RATING.average, control: 2 * RATING.max };
const COACH_QUALITY = 0.75;
/** A time-out holds the pitch clock just past its start, which is when bots make their changes. */
const HELD_CLOCK_TICKS = 2;

function calledType(secret: Secret, side: number): PitchType | undefined {
  return PITCH_TYPES[secret.called[side]];
}

function drawPracticePitch(state: State, turn: Turn, secret: Secret): void {
  const chosen = PITCH_TYPES.find((type) => type === turn.setup.options.pitches);
  const type = calledType(secret, 0) ?? chosen ?? pick(secret.random, PITCH_TYPES);
  const coach = { ...currentPitcher(fixtureOf(turn.setup), state.book), ...COACH };
  const intent = { type, aimX: 0, aimY: 0, quality: COACH_QUALITY };
  secret.pitch = throwPitch(intent, coach, 0, turn.tuning, secret.random);
}

function drawPitch(state: State, turn: Turn, secret: Secret, hurried: boolean): void {
  const fixture = fixtureOf(turn.setup);
  const side = 1 - state.book.batting;
  const pitcher = currentPitcher(fixture, state.book);
  const intent: PitchIntent = intentOf(turn.inputs[side], pitcher.pitches);
  const called = calledType(secret, side);
  if (called && pitcher.pitches.includes(called)) intent.type = called;
  if (hurried) intent.quality = HURRIED_QUALITY;
  const tired = currentTiredness(fixture, state.book, turn.tuning);
  secret.pitch = throwPitch(intent, pitcher, tired, turn.tuning, secret.random);
  secret.called[side] = NOBODY;
}

function awaitPitcher(state: State, turn: Turn): void {
  const side = 1 - state.book.batting;
  const practice = isPractice(turn.setup);
  const hurried = state.timer >= ticksIn(turn.tuning.pitchClock);
  if (!practice) state.gathered = turn.inputs[side].hold ? state.gathered + 1 : 0;
  if (!practice && !hurried && !hasFlicked(turn, side)) return;
  state.thrown = true;
  state.gathered = 0;
  const secret = turn.openSecret();
  if (!secret) return;
  if (practice) drawPracticePitch(state, turn, secret);
  else drawPitch(state, turn, secret, !hasFlicked(turn, side));
}

export function stepReady(state: State, turn: Turn): void {
  const batter = turn.inputs[state.book.batting];
  state.swing.bunting = batter.hold;
  if (!state.thrown) awaitPitcher(state, turn);
  if (state.timeOut > 0) {
    state.timer = Math.min(state.timer, HELD_CLOCK_TICKS);
    state.timeOut--;
  } else if (state.thrown && (batter.ready || state.timer >= ticksIn(turn.tuning.breather))) {
    enter(state, "windup");
  }
}

export function stepWindup(state: State, turn: Turn): void {
  state.swing.bunting = turn.inputs[state.book.batting].hold;
  if (!state.pitchKnown && state.timer >= WINDUP_TICKS - NOTICE_TICKS) {
    const secret = turn.openSecret();
    // A client that has not been told of the pitch by its release waits for it.
    if (!secret) return;
    Object.assign(state.pitch, secret.pitch);
    state.pitchKnown = true;
  }
  if (state.timer < WINDUP_TICKS) return;
  enter(state, "pitch");
  state.ball.mode = "pitched";
  Object.assign(state.ball, pitchAt(state.pitch, 0));
}
