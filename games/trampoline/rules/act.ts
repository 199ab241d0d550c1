/** One side's run, from the first drop to the floor. */

import { ticksIn } from "fieldhouse/rules";
import { chargeBed, moveBed } from "./bed.ts";
import { isOverBed, land, SINK_TICKS } from "./bounce.ts";
import { judgeSwipe, POSE_TICKS, QUEUE_LENGTH, startDance } from "./dance.ts";
import { accelerate, reboundFromWalls } from "./flight.ts";
import { LANDING_HEIGHT, PERFORMER_RADIUS } from "./lane.ts";
import { moveAmongProps } from "./props.ts";
import { type Act, isOver, type ShowTick, type State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** A hair off the middle: the first bounces are gentle, but a trampoline left alone soon misses. */
const ENTRANCE = { x: 0.02, y: 9, vx: 0, vy: 6 };
const LONG_AGO = -ticksIn(10);

export function createAct(tuning: Tuning): Act {
  return {
    performer: { phase: "flying", ...ENTRANCE, angle: 0, spin: 0, pace: 1 },
    bed: {
      x: 0,
      target: 0,
      drive: 0,
      width: tuning.startWidth,
      wideUntil: 0,
      charge: 0,
      window: 0,
    },
    dance: {
      arrows: Array(QUEUE_LENGTH).fill(0),
      dealt: 0,
      matched: 0,
      pose: 0,
      matchTick: -POSE_TICKS,
      landingsSince: 0,
      first: 0,
    },
    counts: {
      landings: 0,
      launches: 0,
      releases: 0,
      walls: 0,
      dances: 0,
      misses: 0,
      pickups: 0,
      knocks: 0,
      cheers: 0,
    },
    score: 0,
    streak: 0,
    props: 0,
    landTick: LONG_AGO,
    power: 0,
    call: "none",
    callTick: 0,
    endTick: 0,
  };
}

export function endAct(act: Act, ending: "fallen" | "bowing", tick: ShowTick): void {
  act.performer.phase = ending;
  act.bed.charge = act.bed.window = act.props = 0;
  act.endTick = tick.number;
  tick.announce();
}

function fly(act: Act, state: State, tick: ShowTick): void {
  const { performer } = act;
  const { tuning } = tick;
  const from = performer.y;
  accelerate(performer, tuning);
  moveAmongProps(act, state, tick);
  if (reboundFromWalls(performer, tuning)) act.counts.walls++;

  if (performer.y < tuning.danceHeight) performer.phase = "flying";
  else if (from < tuning.danceHeight) startDance(act, tuning);

  if (from > LANDING_HEIGHT && performer.y <= LANDING_HEIGHT && isOverBed(act)) land(act, tick);
  else if (performer.y <= PERFORMER_RADIUS) {
    performer.y = PERFORMER_RADIUS;
    endAct(act, "fallen", tick);
  }
}

export function stepAct(state: State, side: number, tick: ShowTick): void {
  const act = state.acts[side];
  const { performer } = act;
  const input = tick.inputs[side];
  const before = tick.previous[side];
  if (isOver(act)) {
    if (input.hold && !before.hold) act.counts.cheers++;
    return;
  }

  moveBed(act, input, tick);
  if (performer.phase !== "dancing") chargeBed(act, input, tick);
  else if (input.swipe > 0 && input.swipe !== before.swipe) {
    judgeSwipe(act, side, input.swipe - 1, tick);
  }

  if (performer.phase !== "sinking") fly(act, state, tick);
  else if (tick.number - act.landTick >= SINK_TICKS) performer.phase = "flying";
}
