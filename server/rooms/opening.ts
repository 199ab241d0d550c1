/** What a match starts from: a party's lineup, or what was saved of it before a restart. */

import { randomBytes } from "node:crypto";
import { findGame } from "../../shared/games/registry.ts";
import { isTuned } from "../../shared/protocol/standard-tuning.ts";
import type { MatchKind } from "../../shared/protocol/verdict.ts";
import { boardFor } from "../../shared/sim/card.ts";
import { createWorld, type World } from "../../shared/sim/simulation.ts";
import type { Fixture } from "../games/contract.ts";
import { restoreWorld, type SavedWorld } from "../restarts/saved-world.ts";
import type { MatchStart, Recording, Recordings, Services } from "../services.ts";
import { PAUSES_EACH } from "./absence.ts";
import { gameOf, lineupOf, optionsOf } from "./lineup.ts";
import { isInMatch, noteIrregularity, type Party, type PartyMatch, type Seat } from "./party.ts";
import type { Regrouping } from "./regrouping.ts";
import { freshSeed } from "./seeds.ts";

const NEWS = {
  goesOn: "The game was updated. This match goes on, unranked.",
  ended: "The game was updated, and that match could not go on. No rating has moved.",
};

/** What a `Party` does not hold of its match. */
export interface SavedMatch {
  start: Pick<MatchStart, "seed" | "kind" | "listed" | "startedAt">;
  world: SavedWorld;
  /** The seats of those who are missing from play, in the order in which they went. */
  gone: number[];
  /** Null once the match is over. */
  regrouping: Regrouping | null;
}

export interface Resumed {
  match: SavedMatch;
  /** What the store has of its recording; "ended" if the match got as far as its end. */
  log: Uint8Array | "ended" | null;
}

export interface Opening extends Omit<SavedMatch, "start" | "world"> {
  start: MatchStart;
  world: World;
  recording: Recording | null;
}

function networkOf({ invited, networks }: Party, playerId?: string | null): number | null {
  return invited && playerId ? networks[invited.indexOf(playerId)] ?? null : null;
}

function seatParty(party: Party, fixture: Fixture | null): PartyMatch {
  const lineup = lineupOf(party);
  for (const person of party.people) {
    person.waited = lineup.some((place) => place.person === person) ? 0 : person.waited + 1;
    person.ready = false;
  }
  const sides = lineup.map((place) => place.side);
  return {
    id: randomBytes(12).toString("base64url"),
    game: party.game,
    home: fixture?.home ?? null,
    setup: { sides, options: optionsOf(party), ...(fixture && { sheet: fixture.sheet }) },
    seats: lineup.map(({ name, character, bot, person }): Seat => ({
      name,
      character,
      bot,
      personId: person?.id ?? null,
      playerId: person?.playerId ?? null,
      network: networkOf(party, person?.playerId),
      covered: false,
      everCovered: false,
      pausesLeft: PAUSES_EACH,
      goneAt: null,
    })),
    irregularities: [],
  };
}

function kindOf(party: Party, seats: readonly Seat[]): MatchKind {
  if (party.rated) return "quick";
  if (party.cup) return "cup";
  return seats.filter((seat) => seat.personId !== null).length > 1 ? "private" : "practice";
}

/** Whether changed values have shaped the first state, which resetting them would not undo. */
function startsTuned(party: Party, { game, setup, seed, kind }: MatchStart, world: World): boolean {
  if (!isTuned(game.card, party.tuning, kind === "cup")) return false;
  const text = ({ state, secret }: World) => JSON.stringify([state, secret]);
  return text(world) !== text(createWorld(game, setup, seed));
}

/** Seats the party for a new match. */
export function openMatch(
  party: Party,
  { recordings, dailySeeds }: Services,
  fixture: Fixture | null,
): Opening {
  const game = gameOf(party);
  const { id, setup, seats } = party.match = seatParty(party, fixture);
  party.phase = { name: "playing" };
  party.expectsFriends = false;

  const startedAt = Date.now();
  const board = boardFor(game.card, setup.options);
  const dailySeed = board?.daily ? dailySeeds.seedOf(game.card.id, board.id, startedAt) : null;
  if (board?.daily && dailySeed === null) noteIrregularity(party.match, "standIn");
  const seed = dailySeed ?? freshSeed();
  const kind = kindOf(party, seats);
  const start: MatchStart = { id, game, setup, seed, seats, kind, listed: party.listed, startedAt };
  const world = createWorld(game, setup, seed, party.tuning);
  if (startsTuned(party, start, world)) noteIrregularity(party.match, "tuned");
  const recording = recordings.begin(start, world);
  return { start, world, recording, gone: [], regrouping: null };
}

/** The party's match as it was left. If that cannot go on: null, with the party in its lobby. */
export function reopenMatch(
  party: Party,
  recordings: Recordings,
  { match: saved, log }: Resumed,
): Opening | null {
  const match = party.match!;
  const game = findGame(match.game);
  const wasOn = isInMatch(party) && log !== "ended";
  const restored = game && log !== "ended" &&
    restoreWorld(game, { ...saved.start, setup: match.setup }, saved.world, log);
  if (!restored) {
    if (wasOn) party.news = NEWS.ended;
    party.phase = { name: "lobby" };
    return party.match = null;
  }
  const { world, setup, sameRules, recorder } = restored;
  match.setup = setup;
  const start = { ...saved.start, id: match.id, game, setup, seats: match.seats };
  const recording = recorder && recordings.resume(start, recorder);
  // Played under two sets of rules, a match is no fair measure of anyone.
  if (wasOn && !sameRules) {
    party.news = NEWS.goesOn;
    noteIrregularity(match, "updated");
  }
  return { ...saved, start, world, recording };
}
