/** The four stages, and the measures of a court: a stage, sized for its teams and tuned. */

import { seatsOf, type Setup } from "fieldhouse/rules";
import type { STAGE_CHOICES } from "../card.ts";
import type { Tuning } from "./tuning.ts";

export type StageId = typeof STAGE_CHOICES[number]["id"];

/** Each number multiplies the tuning value of that kind. */
interface Stage {
  wind: number;
  grip: number;
  playerGravity: number;
  ballGravity: number;
  /** Of jumps, lobs and the net. */
  height: number;
  /** Whether there are barrels and a buoy. */
  props: boolean;
}

const PLAIN: Stage = {
  wind: 0,
  grip: 1,
  playerGravity: 1,
  ballGravity: 1,
  height: 1,
  props: false,
};
const STAGES: Record<StageId, Stage> = {
  beach: { ...PLAIN, wind: 1 },
  ice: { ...PLAIN, grip: 0.22 },
  moon: { ...PLAIN, playerGravity: 0.4, ballGravity: 0.65, height: 1.3 },
  ship: { ...PLAIN, props: true },
};

export const NET_RADIUS = 0.09;
/** Far above the highest lob: only a freak bounce meets it. */
export const CEILING = 13;
const SINGLES_HALF_WIDTH = 8.5;
const WIDTH_PER_TEAMMATE = 0.8;

export interface Court extends Tuning {
  stage: StageId;
  /** From the net to each wall. */
  halfWidth: number;
  props: boolean;
}

/** 1 for the side that plays to the right, and −1 for the other. */
export function facing(side: number): number {
  return side === 0 ? 1 : -1;
}

export function sideAt(x: number): number {
  return x < 0 ? 0 : 1;
}

export function halfWidthOf(setup: Setup): number {
  const largest = Math.max(seatsOf(setup, 0).length, seatsOf(setup, 1).length);
  return SINGLES_HALF_WIDTH + WIDTH_PER_TEAMMATE * (largest - 1);
}

function measure(setup: Setup, tuning: Tuning): Court {
  const id = setup.options.stage as StageId;
  const stage = STAGES[id];
  return {
    ...tuning,
    stage: id,
    halfWidth: halfWidthOf(setup),
    props: stage.props,
    wind: tuning.wind * stage.wind,
    grip: tuning.grip * stage.grip,
    playerGravity: tuning.playerGravity * stage.playerGravity,
    ballGravity: tuning.ballGravity * stage.ballGravity,
    headBounce: tuning.headBounce * Math.sqrt(stage.ballGravity * stage.height),
    // Squared, so that a jump clears the taller net by more.
    jumpHeight: tuning.jumpHeight * stage.height * stage.height,
    lobHeight: tuning.lobHeight * stage.height,
    netHeight: tuning.netHeight * stage.height,
  };
}

const measured = new WeakMap<Setup, { tuning: Tuning; court: Court }>();

/** Measured again only when the tuning is replaced, since every tick asks for it. */
export function courtOf(setup: Setup, tuning: Tuning): Court {
  let known = measured.get(setup);
  if (known?.tuning !== tuning) {
    measured.set(setup, known = { tuning, court: measure(setup, tuning) });
  }
  return known.court;
}
