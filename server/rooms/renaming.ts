import { distinctName, findPerson, type Party } from "./party.ts";

/**
 * Changes a player's name wherever a party shows it. A match and a podium keep their own copies,
 * which outlast the player's stay. Returns whether it was shown anywhere.
 */
export function renamePlayer(party: Party, playerId: string, name: string): boolean {
  const { people, match, cup } = party;
  const isTheirs = (named: { playerId: string | null }) => named.playerId === playerId;
  const own = people.filter(isTheirs);
  for (const person of own) person.name = distinctName(party, name, person);

  const entered = cup?.entrants.filter(isTheirs).map(({ personId }) => personId) ?? [];
  const podium = cup?.step.name === "podium" ? cup.step.table : [];
  const copies = [
    ...match?.seats.filter(isTheirs) ?? [],
    ...podium.filter(({ personId }) => entered.includes(personId)),
  ];
  for (const copy of copies) copy.name = findPerson(party, copy.personId)?.name ?? name;
  return own.length + copies.length > 0;
}
