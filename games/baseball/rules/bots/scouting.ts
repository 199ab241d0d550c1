/** What a bot has noticed of its rival, so that no one habit beats it. */

import { clamp, lerp } from "fieldhouse/rules";
import type { PitchType } from "../duel/pitch-types.ts";

export interface Scouting {
  /** The last type that was thrown to it, and how many of those have come in a row. */
  type: PitchType | null;
  inARow: number;
  /** The share of its own recent pitches that were swung or bunted at. */
  offered: number;
}

/** After this many of one type in a row it starts to expect another, and then is sure of it. */
const IN_A_ROW = { noticed: 3, sure: 5 };
/** Shares of pitches that are offered at: by most batters, by a shy one and by a statue. */
const OFFERED = { usual: 0.45, shy: 0.17, never: 0.09 };
/** How far each pitch moves that share. */
const LEARNING = 0.14;

export function startScouting(): Scouting {
  return { type: null, inARow: 0, offered: OFFERED.usual };
}

export function studyPitcher(scouting: Scouting, type: PitchType): void {
  scouting.inARow = type === scouting.type ? scouting.inARow + 1 : 1;
  scouting.type = type;
}

export function studyBatter(scouting: Scouting, offered: boolean): void {
  scouting.offered = lerp(scouting.offered, Number(offered), LEARNING);
}

/** From 0 to 1: how well it saw a pitch of this type coming. */
export function foresight({ type, inARow }: Scouting, thrown: PitchType): number {
  if (thrown !== type) return 0;
  return clamp((inARow - IN_A_ROW.noticed) / (IN_A_ROW.sure - IN_A_ROW.noticed), 0, 1);
}

/** From 0 to 1: how sure it is that the batter will let a strike go by. */
export function boldness({ offered }: Scouting): number {
  return clamp((OFFERED.shy - offered) / (OFFERED.shy - OFFERED.never), 0, 1);
}
