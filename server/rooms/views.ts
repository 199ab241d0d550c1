/** What devices are shown of a party. Keys, player ids and seeds never pass through here. */

import type { MatchView, PartyView } from "../../shared/protocol/party-view.ts";
import type { SeatLabel } from "../../shared/protocol/seat.ts";
import { cupView } from "../cup/view.ts";
import { lineupOf, optionsOf } from "./lineup.ts";
import {
  deviceOf,
  hostOf,
  isConnected,
  isPresent,
  type Party,
  type PartyMatch,
  screenOf,
} from "./party.ts";

function labelOf({ name, character, bot }: SeatLabel): SeatLabel {
  return { name, character, bot };
}

export function partyView(party: Party): PartyView {
  const { code, codeHidden, locked, rated, game, tuning, phase, news } = party;
  const lineup = phase.name === "lobby" ? lineupOf(party) : [];
  return {
    code,
    codeHidden,
    locked,
    rated,
    game,
    tuning,
    phase,
    news,
    irregularities: party.match?.irregularities ?? [],
    cup: party.cup && cupView(party, party.cup),
    options: optionsOf(party),
    people: party.people.map((person) => ({
      ...labelOf({ ...person, bot: null }),
      id: person.id,
      deviceId: person.deviceId,
      screenId: screenOf(party, deviceOf(party, person))?.id ?? null,
      ready: person.ready,
      present: isPresent(party, person),
      host: hostOf(party) === person,
    })),
    lineup: lineup.map((place) => ({
      ...labelOf(place),
      side: place.side,
      personId: place.person?.id ?? null,
    })),
    spectators:
      party.devices.filter((device) => device.role === "spectator" && isConnected(device)).length,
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
