/** A room in which nobody does anything is warned, and then closed to make way for others. */

import type { Goodbye } from "../../shared/protocol/messages.ts";
import { counted } from "../../shared/text/words.ts";
import type { Effect } from "./events.ts";
import { disband } from "./match-flow.ts";
import type { Party } from "./party.ts";

export const IDLE_MINUTES = 30;
export const WARNING_MINUTES = 3;

const CLOSED: Goodbye = {
  reason: "ended",
  message: `This room was closed, because nobody had played in it for ${IDLE_MINUTES} minutes.`,
};

/** For everyone to read, until someone acts. */
export function idleWarning({ idleMinutes }: Party): string | null {
  const minutesLeft = IDLE_MINUTES - idleMinutes;
  if (minutesLeft > WARNING_MINUTES) return null;
  const wait = counted(minutesLeft, "minute");
  return `Still there? This room closes in ${wait}, unless someone plays or uses its menu.`;
}

/** Watching keeps no room open. */
export function canStir(party: Party, deviceId: number): boolean {
  return party.idleMinutes > 0 &&
    party.devices.some(({ id, role }) => id === deviceId && role !== "spectator");
}

/** Someone has acted. Returns whether that takes a warning down. */
export function stir(party: Party, deviceId: number): boolean {
  if (!canStir(party, deviceId)) return false;
  const wasWarned = idleWarning(party) !== null;
  party.idleMinutes = 0;
  return wasWarned;
}

/** Returns whether there is a warning to show. */
export function passMinute(party: Party, effects: Effect[]): boolean {
  if (++party.idleMinutes < IDLE_MINUTES) return idleWarning(party) !== null;
  disband(party, CLOSED, effects);
  return false;
}
