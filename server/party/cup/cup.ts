/** A party's cup, as plain data that is saved with the party. See docs/party.md. */

import type { CupRow } from "../../../shared/protocol/cup-view.ts";
import type { Countdown } from "../party.ts";

export const CUP_LENGTHS = [
  { label: "Sprint", events: 3 },
  { label: "Classic", events: 5 },
  { label: "Marathon", events: 7 },
] as const;

/** Someone who has been in the cup. They outlast their person, in case the player comes back. */
export interface Entrant {
  /** That of their person. */
  id: number;
  playerId: string | null;
  points: number;
  /** What the latest event earned them; null until they have played in it. */
  gained: number | null;
}

/** One match of an event: each side's entrants by id, with null for a bot. */
export type Heat = (number | null)[][];

export type Step =
  /** For the game if `option` is null, and otherwise for that option of it. Votes go by person. */
  | { name: "vote"; option: string | null; votes: Record<number, string> }
  | { name: "draw" }
  | { name: "play" }
  | { name: "score" }
  /** The table as the cup ended, whoever leaves afterwards. */
  | { name: "podium"; table: CupRow[] };

export interface Cup {
  /** How many events it has, not counting deciders. */
  length: number;
  /** The event that is being voted on or played, from 1. */
  event: number;
  /** The game of each event, from the moment that it is chosen. */
  games: string[];
  entrants: Entrant[];
  /** In a decider, the entrants who were level at the top. Only they play. */
  contenders: number[] | null;
  /** The heats of this event that are not over, the next one first. */
  heats: Heat[];
  /** Every heat that is over, so that a draw can avoid repeating them. */
  history: Heat[];
  step: Step;
  /** Until the step ends without those who have not pressed; null while none runs. */
  clock: Countdown | null;
}

export function createCup(length: number): Cup {
  return {
    length,
    event: 1,
    games: [],
    entrants: [],
    contenders: null,
    heats: [],
    history: [],
    step: gameVote(),
    clock: null,
  };
}

export function gameVote(): Step {
  return { name: "vote", option: null, votes: {} };
}

/** For the id of someone in a heat that is not over. */
export function entrantOf(cup: Cup, id: number): Entrant {
  return cup.entrants.find((entrant) => entrant.id === id)!;
}

export function entrantsIn(heat: Heat): number[] {
  return heat.flat().filter((id) => id !== null);
}

export function headingOf({ event, length }: Cup): string {
  if (event > length) return "Decider";
  return event === length ? "Final event" : `Event ${event} of ${length}`;
}

/** Drops what a save may hold that another version's games no longer fit. */
export function refitCup(cup: Cup): void {
  if (cup.step.name === "vote" && cup.step.option === null) cup.step = gameVote();
  else if (cup.step.name === "vote") cup.step = { name: "draw" };
  if (cup.step.name !== "play") cup.heats = [];
}
