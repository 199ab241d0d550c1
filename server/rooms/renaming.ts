import { FORMER_PLAYER } from "../../shared/protocol/profile.ts";
import { anonymousSetup, type GameFinder } from "../players/anonymous.ts";
import { removeDevice } from "./admission.ts";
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

/** Takes the names that a player made up, such as their own team's, out of a match of theirs. */
export function anonymiseSheet({ match }: Party, playerId: string, findGame: GameFinder): void {
  if (!match?.seats.some((seat) => seat.playerId === playerId)) return;
  match.setup = anonymousSetup(findGame(match.game), match.setup);
}

/** Every player whose name the party may hold. */
export function playersIn({ devices, match, cup }: Party): string[] {
  const holders = [...devices, ...match?.seats ?? [], ...cup?.entrants ?? []];
  return [...new Set(holders.flatMap(({ playerId }) => playerId ?? []))];
}

/** For a party that is not running. A null `name` is that of a player who has been deleted. */
export function revisePlayer(
  party: Party,
  { playerId, name }: { playerId: string; name: string | null },
  findGame: GameFinder,
): void {
  if (name === null) {
    for (const device of party.devices) {
      if (device.playerId === playerId) removeDevice(party, device);
    }
    anonymiseSheet(party, playerId, findGame);
  }
  renamePlayer(party, playerId, name ?? FORMER_PLAYER);
}
