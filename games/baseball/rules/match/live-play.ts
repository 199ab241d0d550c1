/** The play in progress. Its plan and queue are worked out from the state, and only kept for speed. */

import { forecastHit } from "../plays/forecast.ts";
import { playNamed } from "../plays/library.ts";
import { type Plan, planPlay } from "../plays/plan.ts";
import type { PlayState } from "../plays/play-state.ts";
import { situationOf } from "../plays/situation.ts";
import type { PlayCommand } from "../sequencer/commands.ts";
import { scriptOf } from "../sequencer/script.ts";
import type { Fixture } from "../sheet.ts";
import type { State } from "../state.ts";

export interface LivePlay {
  plan: Plan;
  queue: PlayCommand[];
}

const known = new WeakMap<PlayState, LivePlay & { count: number }>();

/** Only in the `play` phase: once the call is made, the scorebook has moved on. */
export function livePlay(fixture: Fixture, { play, book }: State): LivePlay {
  let live = known.get(play);
  if (live?.count !== play.count) {
    const situation = situationOf(fixture, book, { ...play.physics });
    const plan = planPlay(playNamed(play.name), forecastHit({ ...play.hit }, situation))!;
    live = { count: play.count, plan, queue: scriptOf(plan) };
    known.set(play, live);
  }
  return live;
}
