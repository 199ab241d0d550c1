/** Brings a saved room up from format 2, which the first release wrote. */

import type { Pause, SavedResult } from "../../shared/protocol/party-view.ts";
import type { MatchKind } from "../../shared/results/verdict.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import { isTuned } from "../../shared/tuning/standard-tuning.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { SavedWorld } from "../match/saved-world.ts";
import type { Cup, Entrant, Heat } from "../party/cup/cup.ts";
import { AWAY_SECONDS } from "../party/devices.ts";
import { resultOf } from "../party/match-flow.ts";
import { playersIn } from "../party/names.ts";
import type { Device, Party, PartyMatch, Person, Phase } from "../party/party.ts";
import type { FixtureTicket, SavedRoom } from "./saved-room.ts";

/** Only the fields that format 3 does not have, or has in another shape, are spelled out. */
interface Party2 extends Omit<Party, "devices" | "people" | "phase" | "cup" | "news"> {
  devices: (Device & { lead: number; awaySeconds: number | null })[];
  people: (Omit<Person, "optionVotes"> & { optionVotes: Record<string, string> })[];
  phase:
    | { name: "lobby" | "playing" }
    | { name: "paused"; pause: Pause }
    | {
      name: "result";
      result: { outcome: Outcome; recorded: boolean; saved: SavedResult | null };
    };
  cup: Cup2 | null;
  locked: boolean;
  rated: boolean;
  expectsFriends: boolean;
}

interface Cup2 extends Omit<Cup, "entrants" | "clock"> {
  entrants: (Entrant & { personId: number })[];
  secondsLeft: number | null;
}

interface Room2 {
  party: Party2;
  ticket: FixtureTicket | null;
  startAtOnce: boolean;
  match: {
    start: { seed: number; kind: MatchKind; listed: boolean; startedAt: number };
    world: SavedWorld;
    tuned: boolean;
    gone: number[];
    regrouping: { seats: number[]; pause: Pause | null } | null;
  } | null;
}

/** The clocks and the secret that are left empty here are set by the restart that follows. */
export function migrateFrom2(catalogue: Catalogue, room: Room2): SavedRoom {
  const { locked, rated: _rated, expectsFriends: _expects, ...old } = room.party;
  const match = matchFrom2(catalogue, room);
  const party: Party = {
    ...old,
    catalogue,
    devices: old.devices.map(({ lead: _lead, awaySeconds, ...device }) => ({
      ...device,
      loaded: false,
      away: awaySeconds === null ? null : awayFor(awaySeconds),
    })),
    people: old.people.map((one) => ({ ...one, optionVotes: { [old.game]: one.optionVotes } })),
    setAside: {},
    phase: phaseFrom2(room, match),
    match,
    cup: old.cup && cupFrom2(old.cup),
    lockedIn: null,
    listed: old.listed && !old.codeHidden,
    networks: [],
    news: null,
    idleMinutes: 0,
    secret: "",
  };
  if (locked) party.lockedIn = playersIn(party);
  const saved = room.match &&
    { seed: room.match.start.seed, startedAt: room.match.start.startedAt, world: room.match.world };
  return { party, match: saved, ticket: room.ticket };
}

/** Format 2 waited for a device during its first 30 s away. */
function awayFor(seconds: number): Device["away"] {
  const [awaited, kept] = [30, AWAY_SECONDS].map((all) => ({
    secondsLeft: Math.max(all - seconds, 0),
  }));
  return { awaited, kept };
}

function matchFrom2(catalogue: Catalogue, { party, match: saved }: Room2): PartyMatch | null {
  if (!party.match || !saved) return null;
  const { start, world, gone } = saved;
  // One flag stood for all that unranks a match, and it was raised for a cup's own tuning too.
  const card = catalogue.find(party.match.game)?.card ?? {};
  const hasChanges = Object.keys(party.tuning).length > 0;
  const isCupEvent = party.cup !== null && hasChanges && !isTuned(card, party.tuning, true);
  return {
    ...party.match,
    kind: party.cup ? "cup" : start.kind,
    listed: start.listed,
    // It knew nothing of networks, nor of when someone went: that is taken to be just now.
    seats: party.match.seats.map((seat, index) => (
      { ...seat, network: null, done: false, goneAt: gone.includes(index) ? world.tick : null }
    )),
    tick: world.tick,
    gone,
    irregularities: saved.tuned && !isCupEvent ? ["tuned"] : [],
    recorded: party.phase.name !== "result" || party.phase.result.recorded,
  };
}

function phaseFrom2({ party, startAtOnce, match: saved }: Room2, match: PartyMatch | null): Phase {
  const { phase, expectsFriends } = party;
  if (phase.name === "result") {
    const stored = phase.result.saved;
    const result = resultOf(match!, phase.result.outcome);
    result.saved = stored && { ...stored, listings: [], discounts: stored.ratings.map(() => null) };
    return { name: "result", result };
  }
  if (saved?.regrouping) {
    const { seats, pause } = saved.regrouping;
    const before = pause && { name: "paused" as const, pause, interrupted: null };
    return { name: "regrouping", secondsLeft: 0, seats, before };
  }
  return startAtOnce
    ? { name: "gathering", secondsLeft: 0, arranged: null }
    : { name: "lobby", expectsFriends };
}

/** An entrant had an id of their own, which differed from their person's once they had come back. */
function cupFrom2({ entrants, secondsLeft, ...cup }: Cup2): Cup {
  const personOf = (id: number) => entrants.find((entrant) => entrant.id === id)?.personId ?? id;
  const refit = (heat: Heat) => heat.map((side) => side.map((id) => id && personOf(id)));
  return {
    ...cup,
    entrants: entrants.map(({ personId, ...entrant }) => ({ ...entrant, id: personId })),
    contenders: cup.contenders?.map(personOf) ?? null,
    heats: cup.heats.map(refit),
    history: cup.history.map(refit),
    clock: secondsLeft === null ? null : { secondsLeft },
  };
}
