/** People's names, wherever a party shows them. A match and a podium keep copies of their own. */

import { nameKey } from "../records/players/name-key.ts";
import type { Party, Person } from "./party.ts";
import { findPerson } from "./queries.ts";

/** `name`, with a number after it if someone else in the room goes by it. */
export function distinctName(party: Party, name: string, self?: Person): string {
  const taken = party.people.filter((other) => other !== self).map((other) => nameKey(other.name));
  let distinct = name;
  for (let number = 2; taken.includes(nameKey(distinct)); number++) distinct = `${name} ${number}`;
  return distinct;
}

/** Names a person, who may have left, wherever they are shown. */
export function namePerson(party: Party, personId: number, name: string): void {
  const person = findPerson(party, personId);
  if (person) person.name = distinctName(party, name, person);
  const podium = party.cup?.step.name === "podium" ? party.cup.step.table : [];
  for (const copy of [...party.match?.seats ?? [], ...podium]) {
    if (copy.personId === personId) copy.name = person?.name ?? name;
  }
}

/** The ids by which a party knows a player: as a person, in a seat, or in the cup. */
export function personIdsOf({ people, match, cup }: Party, playerId: string): number[] {
  const seats = match?.seats.map(({ personId, playerId }) => ({ id: personId!, playerId })) ?? [];
  const known = [...people, ...seats, ...cup?.entrants ?? []];
  return [...new Set(known.filter((one) => one.playerId === playerId).map(({ id }) => id))];
}

export function renamePlayer(party: Party, playerId: string, name: string): void {
  for (const id of personIdsOf(party, playerId)) namePerson(party, id, name);
}

/** Every player who has a place, or a seat or points to come back to. */
export function playersIn({ devices, match, cup }: Party): string[] {
  const holders = [...devices, ...match?.seats ?? [], ...cup?.entrants ?? []];
  return [...new Set(holders.flatMap(({ playerId }) => playerId ?? []))];
}
