/** The small parts from which a kind of play is written. */

import type { Result } from "../scorebook/scoring.ts";
import type { Forecast } from "./forecast.ts";
import type { Plan } from "./plan.ts";

export type Move =
  /** Throw, or run with the ball, to force out the runner who must come to this base. */
  | { kind: "force" | "stepOn"; base: number }
  /** Throw to catch a runner who tries for one base too many, or who has to get back. */
  | { kind: "tag" | "doubleOff"; base: number }
  /** A throw that gets nobody: merely late, or past the fielder. */
  | { kind: "late" | "wild"; base: number }
  /** The ball pops out of the glove. */
  | { kind: "fumble" }
  /** Everyone is given this many bases. */
  | { kind: "award"; bases: number };

export type Condition = (forecast: Forecast) => boolean;

export interface Play {
  /** What the inspector calls it. */
  name: string;
  /** What the players are shown. */
  call: string;
  credit: Result["credit"] | "foul";
  /** All must hold of the hit and the situation. */
  when: readonly Condition[];
  /** What follows once the fielder has the ball. The play fits only if each can be done in time. */
  moves: readonly Move[];
  /** Must hold of the plan that the moves come to. */
  provided?(plan: Plan): boolean;
  /** How often it is chosen where it fits; always, if left out. */
  odds?: number;
}

export const forceAt = (base: number): Move => ({ kind: "force", base });
export const stepOn = (base: number): Move => ({ kind: "stepOn", base });
export const tagAt = (base: number): Move => ({ kind: "tag", base });
export const doubleOff = (base: number): Move => ({ kind: "doubleOff", base });
export const lateTo = (base: number): Move => ({ kind: "late", base });
export const wildTo = (base: number): Move => ({ kind: "wild", base });
export const award = (bases: number): Move => ({ kind: "award", bases });
export const fumble: Move = { kind: "fumble" };
