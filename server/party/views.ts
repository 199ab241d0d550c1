/** What devices are shown of a party. Keys, player ids and seeds never pass through here. */

import type { ListedRoom } from "../../shared/protocol/entry.ts";
import type { MatchView, PartyView, PhaseView } from "../../shared/protocol/party-view.ts";
import type { SeatLabel } from "../../shared/protocol/seat.ts";
import { cupView } from "./cup/view.ts";
import { idleWarning } from "./idleness.ts";
import { lineupOf, optionsOf } from "./lineup.ts";
import type { Party, PartyMatch } from "./party.ts";
import {
  deviceOf,
  hasScreen,
  hostOf,
  isConnected,
  isInMatch,
  isPresent,
  isRated,
  needsScreen,
  pauseOf,
  screenOf,
} from "./queries.ts";

function labelOf({ name, character, bot }: SeatLabel): SeatLabel {
  return { name, character, bot };
}

/** Some of the party's waits look alike on a screen. */
export function phaseView(party: Party): PhaseView {
  const { phase } = party;
  switch (phase.name) {
    case "gathering":
    case "lobby":
      return { name: "lobby" };
    case "loading":
    case "playing":
      return { name: "playing" };
    case "paused":
    case "regrouping":
      return { name: "paused", pause: pauseOf(party)! };
    case "result":
      return phase;
  }
}

export function partyView(party: Party): PartyView {
  const { code, codeHidden, game, tuning, devices, match, cup } = party;
  const host = hostOf(party);
  return {
    code,
    codeHidden,
    game,
    tuning,
    locked: party.lockedIn !== null,
    rated: isRated(party),
    tv: needsScreen(party) ? "lost" : hasScreen(party) ? "on" : "none",
    phase: phaseView(party),
    news: party.news?.text ?? idleWarning(party),
    irregularities: match?.irregularities ?? [],
    cup: cup && cupView(party, cup),
    options: optionsOf(party),
    people: party.people.map((person) => ({
      ...labelOf({ ...person, bot: null }),
      id: person.id,
      deviceId: person.deviceId,
      screenId: screenOf(party, deviceOf(party, person))?.id ?? null,
      ready: person.ready,
      present: isPresent(party, person),
      host: person === host,
    })),
    lineup: (match ? [] : lineupOf(party)).map((place) => ({
      ...labelOf(place),
      side: place.side,
      personId: place.person?.id ?? null,
    })),
    spectators: devices.filter((one) => one.role === "spectator" && isConnected(one)).length,
  };
}

/** A phone draws no game, so it gets no sheet. */
export function matchView(match: PartyMatch, forPhone: boolean): MatchView {
  const { id, game, setup, seats, home } = match;
  return {
    id,
    game,
    home,
    setup: forPhone ? { sides: setup.sides, options: setup.options } : setup,
    labels: seats.map(labelOf),
    personIds: seats.map((seat) => seat.personId),
  };
}

/** What the home page shows of a room; null if it is not open to strangers. */
export function listingOf(party: Party): ListedRoom | null {
  if (!party.listed || party.lockedIn) return null;
  return {
    code: party.code,
    game: party.game,
    host: hostOf(party)?.name ?? "",
    people: party.people.length,
    playing: isInMatch(party),
  };
}
