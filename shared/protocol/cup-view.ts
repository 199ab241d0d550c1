/** The Fieldhouse Cup, as devices are shown it. */

import type { Choice } from "../sim/card.ts";
import type { SeatLabel } from "./seat.ts";

/** `label` is on a fan's button, and `shout` in their bubble on the screen. */
export const NOISES = [
  { id: "cheer", label: "Cheer", shout: "Hooray!" },
  { id: "clap", label: "Clap", shout: "Bravo!" },
  { id: "horn", label: "Horn", shout: "Toot!" },
  { id: "drum", label: "Drum", shout: "Boom!" },
] as const;

export interface Cheer {
  noise: typeof NOISES[number]["id"];
  /** Who it is for; null for everyone. */
  side: number | null;
}

export interface CupRow extends SeatLabel {
  personId: number;
  /** From 0. People who are level share one. */
  place: number;
  points: number;
  /** What the latest event earned them; null until they have played in it. */
  gained: number | null;
}

export interface BallotView {
  /** "Game", or the label of the option that is being voted on. */
  subject: string;
  /** A screen has each choice's picture in the game's card. */
  option: string | null;
  choices: (Pick<Choice, "id" | "label"> & { voterIds: number[] })[];
}

/** One match of an event: each side's players, with `personId` null for a bot. */
export type HeatView = (SeatLabel & { personId: number | null })[][];

export interface CupView {
  /** "Event 2 of 5", "Final event" or "Decider". */
  heading: string;
  isDecider: boolean;
  /** How many events it has, not counting deciders. */
  length: number;
  /** The game of each event so far, the current one included. */
  games: string[];
  step: "vote" | "draw" | "play" | "score" | "podium";
  /** Until it moves on without those who have not pressed; null while no clock runs. */
  secondsLeft: number | null;
  /** Best first. */
  table: CupRow[];
  ballot: BallotView | null;
  /** The heats of this event that are not over, the next one first. */
  heats: HeatView[];
}
