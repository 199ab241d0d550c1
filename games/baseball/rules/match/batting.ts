/** From the pitch's release until it is called or hit. */

import { callPitch, flightTicks, pitchAt } from "../duel/pitch.ts";
import {
  judgeBunt,
  judgeSwing,
  lastUsefulStart,
  offersAtBunt,
  swingTiming,
} from "../duel/swing.ts";
import { CATCHER } from "../field.ts";
import { flickAge } from "../input.ts";
import { forecastHit } from "../plays/forecast.ts";
import { choosePlay } from "../plays/library.ts";
import { physicsOf, situationOf } from "../plays/situation.ts";
import { currentBatter } from "../scorebook/matchup.ts";
import { giveBall } from "../sequencer/ball.ts";
import { fixtureOf } from "../sheet.ts";
import { LATE_FLICK_TICKS, type State } from "../state.ts";
import { callUntouched } from "./calls.ts";
import { enter, hasFlicked, type Turn } from "./turn.ts";

/** The catcher's mitt is this share of a pitch's flight away from the pitcher. */
const MITT = 1.05;

/** Notices a flick or a bunt. A flick counts from when it began, however late it arrives. */
function offer(state: State, turn: Turn, flight: number): void {
  const { swing, pitch, timer, book } = state;
  const { flick, hold } = turn.inputs[book.batting];
  if (hasFlicked(turn, book.batting)) {
    swing.kind = "pending";
    swing.bunting = false;
    swing.began = timer - Math.min(flickAge(flick, turn.number + 1), LATE_FLICK_TICKS + 1);
    swing.timing = swingTiming(swing.began, pitch);
  } else if (timer <= Math.round(flight)) {
    swing.bunting = hold;
    if (hold && timer === Math.round(flight) && offersAtBunt(pitch)) swing.kind = "pending";
  }
}

function judge(state: State, turn: Turn): void {
  const secret = turn.openSecret();
  if (!secret) return;
  const { swing, pitch, book, play } = state;
  const { tuning } = turn;
  const fixture = fixtureOf(turn.setup);
  const { aimX, aimY } = turn.inputs[book.batting];
  const batter = currentBatter(fixture, book);
  const hit = swing.bunting
    ? judgeBunt(aimX, pitch, tuning, secret.random)
    : judgeSwing({ began: swing.began, aimX, aimY }, pitch, batter, tuning, secret.random);
  swing.kind = hit ? "contact" : "miss";
  if (!hit) return;
  Object.assign(play.hit, hit);
  Object.assign(play.physics, physicsOf(tuning));
  const forecast = forecastHit(hit, situationOf(fixture, book, play.physics));
  play.name = choosePlay(forecast, tuning.errors, secret.random).play.name;
}

function movePitch({ ball, pitch, swing, timer }: State, flight: number): void {
  if (ball.mode !== "pitched") return;
  // A client holds the ball at the plate until it hears what the bat did.
  const last = swing.kind === "pending" || swing.kind === "contact" ? flight : flight * MITT;
  const { x, y, z } = pitchAt(pitch, Math.min(timer, last));
  ball.x = x;
  ball.y = y;
  ball.z = z;
  if (last === flight || timer < last) return;
  giveBall(ball, CATCHER);
  ball.catches++;
}

export function stepPitch(state: State, turn: Turn): void {
  const { swing, pitch, timer, play } = state;
  const flight = flightTicks(pitch);
  if (swing.kind === "none") offer(state, turn, flight);
  if (swing.kind === "pending") judge(state, turn);
  movePitch(state, flight);

  const caught = state.ball.mode === "held";
  if (swing.kind === "contact" && timer >= Math.round(flight)) {
    play.count++;
    play.place = play.clock = 0;
    enter(state, "play");
  } else if (swing.kind === "miss" && caught) callUntouched(state, turn, "miss");
  else if (swing.kind === "none" && caught) {
    if (timer <= lastUsefulStart(pitch, turn.tuning) + LATE_FLICK_TICKS) return;
    const { hand } = currentBatter(fixtureOf(turn.setup), state.book);
    callUntouched(state, turn, callPitch(pitch, hand));
  }
}
