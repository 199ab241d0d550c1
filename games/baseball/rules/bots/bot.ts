/** Plays a bot's choices through the same input as a person's. */

import { type Bot, type BotSeat, ticksIn } from "fieldhouse/rules";
import type { Swing } from "../duel/swing.ts";
import { flickAt, type Input } from "../input.ts";
import { currentPitcher } from "../scorebook/matchup.ts";
import { fixtureOf, isPractice } from "../sheet.ts";
import type { State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { chooseSwing, wantsToBunt } from "./batting.ts";
import { manage } from "./manager.ts";
import { choosePitch } from "./pitching.ts";
import { startScouting, studyBatter, studyPitcher } from "./scouting.ts";

const REACTION_TICKS = ticksIn(0.2);
const WAITING = { ready: true };

export function createBot({ level, seat, setup, random }: BotSeat): Bot<State, Input, Tuning> {
  const fixture = fixtureOf(setup);
  const side = setup.sides[seat];
  /** The phase in which it last made up its mind. */
  let decidedIn: State["phase"] | null = null;
  let swing: Swing | null = null;
  const scouting = startScouting();
  let callsHeard = 0;

  function study(state: State): void {
    if (state.phase !== "call" || state.call.count === callsHeard) return;
    callsHeard = state.call.count;
    if (state.book.batting === side) studyPitcher(scouting, state.pitch.type);
    else studyBatter(scouting, state.swing.kind !== "none");
  }

  function bat(state: State, tick: number, tuning: Tuning): Partial<Input> | null {
    const fresh = decidedIn !== state.phase;
    decidedIn = state.phase;
    if (state.phase !== "windup" && state.phase !== "pitch") return fresh ? WAITING : null;
    if (fresh) {
      swing = null;
      if (wantsToBunt(state.book)) return { ...WAITING, hold: true };
      if (state.phase === "pitch") {
        swing = chooseSwing(level, scouting, state.pitch, state.book, tuning, random);
      }
    }
    if (!swing || state.timer + REACTION_TICKS < swing.began) return null;
    const { began, aimX, aimY } = swing;
    swing = null;
    return { ...WAITING, aimX, aimY, flick: flickAt(tick - state.timer + began) };
  }

  function pitch(state: State, tick: number): Partial<Input> | null {
    // On the first tick it may be changing pitchers.
    if (decidedIn === state.phase || state.timer === 0) return null;
    decidedIn = state.phase;
    if (state.phase !== "ready") return WAITING;
    const pitcher = currentPitcher(fixture, state.book);
    const choice = choosePitch(level, scouting, pitcher, state.book, random);
    return { ...WAITING, ...choice, flick: flickAt(tick + REACTION_TICKS) };
  }

  return {
    reactionTicks: REACTION_TICKS,
    decide({ state, tick, tuning }) {
      study(state);
      return state.book.batting === side ? bat(state, tick, tuning) : pitch(state, tick);
    },
    command: ({ state, tuning }) =>
      state.timer === 0 && state.phase === "ready" && !isPractice(setup)
        ? manage(fixture, state.book, side, tuning)
        : null,
  };
}
