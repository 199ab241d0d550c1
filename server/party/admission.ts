/** Who gets into a party, and as what. A player has one place to play from, whatever their tabs. */

import type { Goodbye } from "../../shared/protocol/messages.ts";
import {
  MAX_PEOPLE,
  MAX_SCREENS,
  MAX_SPECTATORS,
  type Role,
} from "../../shared/protocol/party-view.ts";
import { addPerson, findScreensForPhones, putOut, removeDevice } from "./devices.ts";
import type { Arrival, Effect } from "./events.ts";
import { stir } from "./idleness.ts";
import type { Device, Party } from "./party.ts";
import {
  findDevice,
  hasKeyboard,
  hasScreen,
  isConnected,
  needsScreen,
  peopleAt,
} from "./queries.ts";

/** The page puts these to its user, and comes back with a role. */
const QUESTIONS = {
  screen: { reason: "askScreen", message: "This party has lost its TV." },
  phone: { reason: "askPhone", message: "This party is playing on a TV." },
} as const;

const REPLACED: Goodbye = { reason: "replaced", message: "This seat is now open in another tab." };

function plays(role: Role): boolean {
  return role === "player" || role === "phone";
}

function devicesOfPlayer(party: Party, { profile }: Arrival): Device[] {
  return party.devices.filter((device) => device.playerId === profile.id);
}

/** The place that this very tab holds. */
export function placeOfTab(party: Party, arrival: Arrival): Device | undefined {
  return devicesOfPlayer(party, arrival).find((device) => device.keyHash === arrival.keyHash);
}

function isLostScreen(device: Device): boolean {
  return device.role === "screen" && !isConnected(device);
}

/** The role that an arrival asked for or had before; failing both, a question for its user. */
function roleFor(party: Party, arrival: Arrival): Role | Goodbye {
  const own = devicesOfPlayer(party, arrival);
  const tab = placeOfTab(party, arrival);
  if (arrival.role === "phone") {
    return hasScreen(party) || tab?.role === "phone" ? "phone" : "player";
  }
  if (arrival.role !== null && arrival.role !== "handheld") return arrival.role;

  const isHandheld = arrival.role === "handheld";
  const [seat, screen] = [own.find(({ role }) => plays(role)), own.find(isLostScreen)];
  const former = tab ?? (isHandheld ? seat ?? screen : screen ?? seat);
  if (former && (former === tab || isHandheld || former.role !== "phone")) return former.role;
  if (isHandheld) return hasScreen(party) ? QUESTIONS.phone : "player";
  return needsScreen(party) ? QUESTIONS.screen : "player";
}

/** The place that an arrival takes over in a role; undefined if it needs a new one. */
function placeFor(party: Party, arrival: Arrival, role: Role): Device | undefined {
  const own = devicesOfPlayer(party, arrival);
  const tab = placeOfTab(party, arrival);
  if (tab?.role === role) return tab;
  if (plays(role)) return [tab, ...own].find((device) => device && plays(device.role)) ?? tab;
  if (role === "screen") return [...own, ...party.devices].find(isLostScreen) ?? tab;
  return tab;
}

/** A phone whose TV is there keeps its place for as long as nobody else needs it. */
function sleepingPhone(party: Party): Device | undefined {
  return party.devices.find((device) => device.away?.kept.secondsLeft === 0);
}

function isFullFor(party: Party, role: Role, place: Device | undefined): boolean {
  if (place && (place.role === role || (plays(place.role) && plays(role)))) return false;
  if (plays(role)) return party.people.length >= MAX_PEOPLE && !sleepingPhone(party);
  const count = party.devices.filter((device) => device.role === role).length;
  return count >= (role === "screen" ? MAX_SCREENS : MAX_SPECTATORS);
}

/** Why an arrival cannot come in; null if it can. */
export function refusalOf(party: Party, arrival: Arrival): Goodbye | null {
  const { id } = arrival.profile;
  if (party.barred.includes(id)) {
    return { reason: "removed", message: "The host has removed you from this room." };
  }
  if (party.lockedIn && !party.lockedIn.includes(id)) {
    return { reason: "locked", message: "The host has locked this room." };
  }
  const role = roleFor(party, arrival);
  if (typeof role !== "string") return role;
  if (role !== "spectator" && party.invited && !party.invited.includes(id)) {
    return { reason: "full", message: "This room is full: it is a quick match." };
  }
  const place = placeFor(party, arrival, role);
  // A tab that wakes in the background must not take the place of the one that is being used.
  if (arrival.resuming && isConnected(place) && place!.keyHash !== arrival.keyHash) return REPLACED;
  if (!isFullFor(party, role, place)) return null;
  const why = role === "spectator" ? `: it has ${MAX_SPECTATORS} spectators` : "";
  return { reason: "full", message: `This room is full${why}.` };
}

/** Returns whether it was let in. `placeOfTab` then finds its place. */
export function admit(party: Party, arrival: Arrival, effects: Effect[]): boolean {
  if (refusalOf(party, arrival)) return false;
  const { keyHash, profile } = arrival;
  const role = roleFor(party, arrival) as Role;
  const place = placeFor(party, arrival, role);
  const tab = placeOfTab(party, arrival);
  for (const held of new Set([tab, place])) {
    if (held) effects.push({ type: "hangUp", deviceId: held.id, goodbye: REPLACED });
  }
  if (tab && tab !== place) removeDevice(party, tab.id);

  const scanned = findDevice(party, arrival.screenId);
  const device: Device = {
    id: place?.id ?? ++party.lastId,
    keyHash,
    playerId: profile.id,
    role,
    screenId: scanned?.role === "screen" ? scanned.id : place?.screenId ?? null,
    settings: place?.settings ?? profile.settings,
    loaded: false,
    pictureLost: false,
    away: null,
  };
  if (place) Object.assign(place, device);
  else party.devices.push(device);
  fitPeopleToRole(party, device, arrival, effects);
  findScreensForPhones(party);
  if (!arrival.resuming) stir(party, device.id);
  return true;
}

/** A device's own player is in the party if it plays, and its guests if it has a keyboard. */
function fitPeopleToRole(party: Party, device: Device, arrival: Arrival, effects: Effect[]): void {
  party.people = party.people.filter(({ deviceId, playerId }) =>
    deviceId !== device.id || (playerId === null ? hasKeyboard(device) : plays(device.role))
  );
  const isIn = peopleAt(party, device.id).some(({ playerId }) => playerId !== null);
  if (isIn || !plays(device.role)) return;
  if (party.people.length >= MAX_PEOPLE) putOut(party, sleepingPhone(party)!.id, effects);
  addPerson(party, device, arrival.profile);
}
