/**
 * Moves a cup along. An event is a vote, and then a draw, a match and a score for each of its
 * heats. A step ends when everyone it waits for has pressed, or when its clock runs out.
 */

import { pointsFor } from "../../../shared/results/cup-points.ts";
import type { MatchVerdict } from "../../../shared/results/verdict.ts";
import { clearPresses, takeUpGame } from "../choices.ts";
import type { Effect } from "../events.ts";
import { seatingOf } from "../lineup.ts";
import { returnToLobby, startMatch } from "../match-flow.ts";
import type { Party, Person } from "../party.ts";
import {
  expectedPeople,
  isInMatch,
  isPresent,
  pauseOf,
  presentPeople,
  presentSeats,
} from "../queries.ts";
import { closeBallot } from "./ballot.ts";
import { type Cup, entrantOf, entrantsIn, gameVote, type Heat, type Step } from "./cup.ts";
import { drawHeats } from "./draw.ts";
import { enrol, fieldOf, leadersOf, peopleIn, tableOf } from "./table.ts";

/** From the first press, so a party that has wandered off finds the cup where it left it. */
export const WAIT_SECONDS = 20;
export const SCORE_SECONDS = 10;
/** Leaders who are still level after this many share the cup. */
export const MOST_DECIDERS = 2;

function playersOf(party: Party, heat: Heat): Person[] {
  return peopleIn(party, heat).flat().filter((person) => person !== null);
}

/** Whose press the current step waits for. */
export function awaitedIn(party: Party, cup: Cup): Person[] {
  if (cup.step.name === "draw") return playersOf(party, cup.heats[0] ?? []);
  return expectedPeople(party);
}

/** Draws the consequences of whatever has changed. */
export function runCup(party: Party, effects: Effect[]): void {
  if (party.cup && party.people.length === 0) endCup(party, effects);
  const { cup } = party;
  if (!cup) return;
  if (cup.step.name !== "podium") enrol(party, cup);
  if (cup.step.name === "play") followMatch(party, cup, effects);
  if (cup.step.name === "draw") updateDraw(party, cup);
  if (cup.step.name === "play" || !isStepOver(party, cup)) return;
  endStep(party, cup, effects);
  runCup(party, effects);
}

/** Whether others are kept waiting by a match that has waited in vain for all of its players. */
function isDeserted(party: Party): boolean {
  return pauseOf(party)?.secondsLeft === 0 && presentSeats(party).length === 0 &&
    presentPeople(party).length > 0;
}

/** Leaves the party in an ordinary lobby, with its game as it was set up before the cup. */
export function endCup(party: Party, effects: Effect[]): void {
  returnToLobby(party, effects);
  party.cup = null;
  takeUpGame(party, party.game);
}

function enter(party: Party, cup: Cup, step: Step): void {
  cup.step = step;
  cup.clock = step.name === "score" ? { secondsLeft: SCORE_SECONDS } : null;
  clearPresses(party);
}

/** Also starts the step's clock, at the first press or when nobody who could press is here. */
function isStepOver(party: Party, cup: Cup): boolean {
  if (cup.clock?.secondsLeft === 0) return true;
  if (presentPeople(party).length === 0) return false;
  const awaited = awaitedIn(party, cup);
  const here = awaited.filter((person) => isPresent(party, person));
  const pressed = here.filter((person) => person.ready);
  if (pressed.length > 0 || here.length === 0) cup.clock ??= { secondsLeft: WAIT_SECONDS };
  return pressed.length === awaited.length;
}

function endStep(party: Party, cup: Cup, effects: Effect[]): void {
  switch (cup.step.name) {
    case "vote":
      return enter(party, cup, closeBallot(party, cup));
    case "draw":
      return startHeat(party, cup, effects);
    case "score":
      returnToLobby(party, effects);
      return enter(party, cup, { name: "draw" });
    case "podium":
      return endCup(party, effects);
  }
}

/** Keeps the heats to those who have yet to play in this event. With none, the event is over. */
function updateDraw(party: Party, cup: Cup): void {
  const due = fieldOf(party, cup)
    .filter(({ id, gained }) => gained === null && (cup.contenders?.includes(id) ?? true))
    .map(({ id }) => id);
  if (due.length === 0) return endEvent(party, cup);
  const drawn = new Set(cup.heats.flatMap(entrantsIn));
  if (drawn.symmetricDifference(new Set(due)).size === 0) return;
  cup.heats = drawHeats(due, seatingOf(party), cup.history, party.random);
  enter(party, cup, { name: "draw" });
}

/** A heat with someone away lets the others go first. One with nobody here is missed. */
function startHeat(party: Party, cup: Cup, effects: Effect[]): void {
  const attendance = cup.heats.map((heat) =>
    playersOf(party, heat).map((person) => isPresent(party, person))
  );
  const firstWhole = attendance.findIndex((here) => here.every(Boolean));
  if (firstWhole > 0) cup.heats.unshift(...cup.heats.splice(firstWhole, 1));
  else if (attendance[0].some(Boolean)) {
    enter(party, cup, { name: "play" });
    return startMatch(party, effects);
  } else for (const id of entrantsIn(cup.heats.shift()!)) entrantOf(cup, id).gained = 0;
  enter(party, cup, { name: "draw" });
}

/** Scores the heat once it has a result. One that ends without any is drawn and played again. */
function followMatch(party: Party, cup: Cup, effects: Effect[]): void {
  if (isDeserted(party)) returnToLobby(party, effects);
  if (isInMatch(party)) return;
  const { phase } = party;
  if (phase.name === "result") scoreHeat(cup, phase.result.verdict);
  enter(party, cup, { name: phase.name === "result" ? "score" : "draw" });
}

function scoreHeat(cup: Cup, { ranks }: MatchVerdict): void {
  const heat = cup.heats.shift()!;
  cup.history.push(heat);
  for (const id of entrantsIn(heat)) {
    const entrant = entrantOf(cup, id);
    entrant.gained = pointsFor(ranks, heat.findIndex((side) => side.includes(id)));
    entrant.points += entrant.gained;
  }
}

function endEvent(party: Party, cup: Cup): void {
  cup.heats = [];
  if (cup.event >= cup.length) {
    const leaders = leadersOf(party, cup);
    if (leaders.length === 1 || cup.event === cup.length + MOST_DECIDERS) {
      return enter(party, cup, { name: "podium", table: tableOf(party, cup) });
    }
    cup.contenders = leaders.map(({ id }) => id);
  }
  cup.event++;
  enter(party, cup, gameVote());
}
