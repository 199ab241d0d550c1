/** When a party's next match starts. */

import { PAUSE_SECONDS } from "./absence.ts";
import { isChoosing, isPresent, type Party } from "./party.ts";

/** How long a quick match waits for all who were paired. */
export const NO_SHOW_SECONDS = 15;

export function allInvitedArePresent(party: Party): boolean {
  return (party.invited ?? []).every((playerId) =>
    isPresent(party, party.people.find((person) => person.playerId === playerId))
  );
}

/** Whether a device has been away so briefly that, after a restart, it is likely on its way. */
export function isAnyoneReturning({ devices }: Party): boolean {
  return devices.some(({ role, awaySeconds }) =>
    role !== "spectator" && awaySeconds !== null && awaySeconds < PAUSE_SECONDS
  );
}

/** `atOnce` is for a room that skips its lobby, and `seconds` is how long it has been open. */
export function shouldStart(party: Party, atOnce: boolean, seconds: number): boolean {
  const present = party.people.filter((person) => isPresent(party, person));
  if (!isChoosing(party) || present.length === 0) return false;
  if (atOnce) return allInvitedArePresent(party) || seconds >= NO_SHOW_SECONDS;
  const waitsForFriends = party.expectsFriends && party.bots.length === 0;
  return !waitsForFriends && present.every((person) => person.ready);
}
