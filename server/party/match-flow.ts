/** How a party's matches begin and end. Every change of phase goes through `enterPhase`. */

import { createHash } from "node:crypto";
import type { Goodbye } from "../../shared/protocol/messages.ts";
import type { Result } from "../../shared/protocol/party-view.ts";
import { type Irregularity, type MatchKind, verdictOf } from "../../shared/results/verdict.ts";
import { type Outcome, sideCount } from "../../shared/sim/game.ts";
import { factsOf } from "../records/results/judging.ts";
import type { MatchEnd } from "../records/services.ts";
import { clearVotes } from "./choices.ts";
import type { Effect, Progress } from "./events.ts";
import { lineupOf, optionsOf } from "./lineup.ts";
import type { Party, PartyMatch, Person, Phase, Seat } from "./party.ts";
import {
  expectedPeople,
  isChoosing,
  isInMatch,
  isPresent,
  isRated,
  presentPeople,
} from "./queries.ts";

/** How long a quick match waits for all who were paired. */
export const NO_SHOW_SECONDS = 15;
/** How long a match waits for its screens to load the game. */
const LOADING_SECONDS = 15;
/** After this many, a person cannot pause, and a bot covers for them at once if they drop. */
export const PAUSES_EACH = 3;

const MATCH_ID_LENGTH = 16;
const NO_SHOW: Goodbye = { reason: "unmatched", message: "Someone in your match never came." };

/** The match runs in the `playing` phase, and in no other. */
export function enterPhase(party: Party, phase: Phase, effects: Effect[]): void {
  if (party.phase.name === "playing") effects.push({ type: "holdMatch" });
  party.phase = phase;
  if (phase.name === "playing") effects.push({ type: "runMatch" });
}

/** Play follows as soon as every player's screen can draw the match. */
export function resumeMatch(party: Party, effects: Effect[]): void {
  enterPhase(party, { name: "loading", secondsLeft: LOADING_SECONDS }, effects);
}

function allInvitedArePresent(party: Party): boolean {
  return (party.invited ?? []).every((playerId) =>
    isPresent(party, party.people.find((person) => person.playerId === playerId))
  );
}

export function startIfDue(party: Party, effects: Effect[]): void {
  const { phase } = party;
  const present = presentPeople(party);
  if (phase.name === "gathering") {
    if (present.length > 0 && allInvitedArePresent(party)) startMatch(party, effects);
    else if (isRated(party) && phase.secondsLeft === 0) disband(party, NO_SHOW, effects);
    return;
  }
  if (!isChoosing(party) || present.length === 0) return;
  if (phase.name === "lobby" && phase.expectsFriends && party.bots.length === 0) return;
  const isReady = expectedPeople(party).every((person) => person.ready && present.includes(person));
  if (isReady) startMatch(party, effects);
}

function kindOf(party: Party, people: number): MatchKind {
  if (isRated(party)) return "quick";
  if (party.cup) return "cup";
  return people > 1 ? "private" : "practice";
}

function networkOf({ invited, networks }: Party, person: Person | null): number | null {
  return invited && person?.playerId ? networks[invited.indexOf(person.playerId)] ?? null : null;
}

export function startMatch(party: Party, effects: Effect[]): void {
  const arranged = party.phase.name === "gathering" ? party.phase.arranged : null;
  if (arranged) party.people[0].side = arranged.side;
  // A rematch with a seat left empty is no longer a contest between strangers.
  if (!allInvitedArePresent(party)) party.invited = null;
  clearVotes(party);

  const lineup = lineupOf(party);
  const seated = lineup.flatMap((place) => place.person ?? []);
  const sides = lineup.map((place) => place.side);
  const digest = createHash("sha256").update(`${party.secret}/${++party.lastId}`).digest(
    "base64url",
  );
  party.match = {
    id: digest.slice(0, MATCH_ID_LENGTH),
    game: party.game,
    kind: kindOf(party, seated.length),
    listed: party.listed,
    home: arranged?.home ?? null,
    setup: { sides, options: optionsOf(party), ...(arranged && { sheet: arranged.sheet }) },
    seats: lineup.map(({ name, character, bot, person }): Seat => ({
      name,
      character,
      bot,
      personId: person?.id ?? null,
      playerId: person?.playerId ?? null,
      network: networkOf(party, person),
      covered: false,
      everCovered: false,
      pausesLeft: PAUSES_EACH,
      done: false,
      goneAt: null,
    })),
    tick: 0,
    gone: [],
    irregularities: [],
    recorded: true,
  };
  for (const person of party.people) {
    person.waited = seated.includes(person) ? 0 : person.waited + 1;
    person.ready = false;
  }
  for (const device of party.devices) device.loaded = false;
  effects.push({ type: "openMatch", match: party.match, tuning: party.tuning });
  resumeMatch(party, effects);
}

export function noteIrregularity({ irregularities }: PartyMatch, name: Irregularity): void {
  if (!irregularities.includes(name)) irregularities.push(name);
}

export function noteProgress(match: PartyMatch, { tick, done, tuned, recorded }: Progress): void {
  match.tick = tick;
  match.seats.forEach((seat, index) => seat.done = done[index]);
  if (tuned) noteIrregularity(match, "tuned");
  if (recorded !== undefined) match.recorded = recorded;
}

export function endOf(match: PartyMatch, outcome: Outcome): MatchEnd {
  const { tick: ticks, irregularities, gone: leavers, seats } = match;
  const covered = seats.flatMap((seat, index) => seat.everCovered ? [index] : []);
  const leftAt = seats.map((seat) => seat.goneAt);
  return { outcome, ticks, irregularities, leavers, leftAt, covered };
}

export function resultOf(match: PartyMatch, outcome: Outcome): Result {
  const verdict = verdictOf(factsOf(match, endOf(match, outcome)));
  return { outcome, verdict, recorded: match.recorded, saved: null };
}

export function finishMatch(party: Party, outcome: Outcome, effects: Effect[]): void {
  const match = party.match!;
  enterPhase(party, { name: "result", result: resultOf(match, outcome) }, effects);
  effects.push({ type: "endMatch", outcome }, { type: "recordResult", match, outcome });
}

/** A loss for each side with one of `seats`; null if that would leave no side to win. */
export function forfeitBy(party: Party, seats: readonly number[]): Outcome | null {
  const { setup } = party.match!;
  const losers = new Set(seats.map((seat) => setup.sides[seat]));
  const sides = Array.from({ length: sideCount(setup) }, (_, side) => side);
  if (losers.size === 0 || losers.size === sides.length) return null;
  return {
    ranks: sides.map((side) => losers.has(side) ? sides.length - losers.size : 0),
    scores: sides.map(() => null),
    unit: "points",
  };
}

/** Ends the match with no result, unless it is rated: then whoever went first has lost. */
export function abandonMatch(party: Party, effects: Effect[]): void {
  const { gone } = party.match!;
  gone.splice(1);
  const forfeit = isRated(party) ? forfeitBy(party, gone) : null;
  if (forfeit) finishMatch(party, forfeit, effects);
  else discardMatch(party, effects);
}

function discardMatch(party: Party, effects: Effect[]): void {
  effects.push({ type: "endMatch", outcome: null });
  forgetMatch(party, effects);
}

export function forgetMatch(party: Party, effects: Effect[]): void {
  enterPhase(party, { name: "lobby", expectsFriends: false }, effects);
  party.match = null;
}

export function returnToLobby(party: Party, effects: Effect[]): void {
  if (isInMatch(party)) abandonMatch(party, effects);
  forgetMatch(party, effects);
}

/** A server that closes a room, which it does with a `goodbye`, costs nobody a rating. */
export function closeRoom(party: Party, goodbye: Goodbye | undefined, effects: Effect[]): void {
  for (const { id } of party.devices) effects.push({ type: "hangUp", deviceId: id, goodbye });
  if (!isInMatch(party)) return;
  if (goodbye) discardMatch(party, effects);
  else abandonMatch(party, effects);
}

/** The party's own rules have ended it, so its room has yet to be told. */
export function disband(party: Party, goodbye: Goodbye, effects: Effect[]): void {
  closeRoom(party, goodbye, effects);
  effects.push({ type: "closeRoom" });
}
