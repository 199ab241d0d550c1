/** Who gets into a party, as what, and how they leave it. */

import { characterFrom } from "../../shared/protocol/character.ts";
import type { Goodbye } from "../../shared/protocol/messages.ts";
import {
  MAX_PEOPLE,
  MAX_SCREENS,
  MAX_SPECTATORS,
  type Role,
} from "../../shared/protocol/party-view.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  type Device,
  distinctName,
  findDevice,
  isConnected,
  type Party,
  type Person,
} from "./party.ts";

/** A device at the door. The HTTP route has checked all of it. */
export interface Arrival {
  keyHash: string;
  profile: Profile;
  /** `handheld` is a phone if the room has a screen, and otherwise a player. */
  role: Role | "handheld" | null;
  /** For a phone, the screen whose code it scanned. */
  screenId: number | null;
  sharedOrigin: string | null;
}

/** The place that an arrival had: this very tab's, or one that the same player has dropped out of. */
function formerPlace(party: Party, { keyHash, profile, role }: Arrival): Device | undefined {
  const own = party.devices.filter((device) => device.playerId === profile.id);
  const isLike = (device: Device) =>
    (device.role === "screen") === (role === "screen") && role !== "spectator";
  return own.find((device) => device.keyHash === keyHash) ??
    own.find((device) => !isConnected(device) && isLike(device));
}

function firstScreen(party: Party): Device | undefined {
  const screens = party.devices.filter((device) => device.role === "screen");
  return screens.find(isConnected) ?? screens[0];
}

function roleFor(party: Party, arrival: Arrival, former: Device | undefined): Role {
  if (arrival.role === null) return former?.role ?? "player";
  if (arrival.role !== "handheld" && arrival.role !== "phone") return arrival.role;
  if (former && (arrival.role === "handheld" || former.role === "phone")) return former.role;
  return firstScreen(party) ? "phone" : "player";
}

export function peopleAt(party: Party, device: Device | undefined): Person[] {
  return party.people.filter((person) => person.deviceId === device?.id);
}

/** Why an arrival cannot come in; null if it can. */
export function refusalOf(party: Party, arrival: Arrival): Goodbye | null {
  const former = formerPlace(party, arrival);
  const role = roleFor(party, arrival, former);
  if (former?.role === role) return null;
  const count = party.devices.filter((device) => device.role === role).length;
  if (party.barred.includes(arrival.profile.id)) {
    return { reason: "removed", message: "The host has removed you from this room." };
  }
  if (party.locked && !former) {
    return { reason: "locked", message: "The host has locked this room." };
  }
  if (role === "spectator") {
    const message = `This room is full: it has ${MAX_SPECTATORS} spectators.`;
    return count < MAX_SPECTATORS ? null : { reason: "full", message };
  }
  if (party.invited && !party.invited.includes(arrival.profile.id)) {
    return { reason: "full", message: "This room is full: it is a quick match." };
  }
  const full = role === "screen"
    ? count >= MAX_SCREENS
    : party.people.length >= MAX_PEOPLE && peopleAt(party, former).length === 0;
  return full ? { reason: "full", message: "This room is full." } : null;
}

/** Lets in an arrival that `refusalOf` has passed, in its former place if it had one. */
export function admit(party: Party, arrival: Arrival): Device {
  const { keyHash, profile } = arrival;
  const former = formerPlace(party, arrival);
  const role = roleFor(party, arrival, former);
  const changedRole = former?.role !== role;
  const device = former ?? { id: ++party.lastId, screenId: null, lead: 0 } as Device;
  if (!former) party.devices.push(device);
  Object.assign(device, { keyHash, role, playerId: profile.id, awaySeconds: null });
  device.settings ??= profile.settings;

  const scanned = findDevice(party, arrival.screenId);
  if (role === "phone" && scanned?.role === "screen") device.screenId = scanned.id;
  if (changedRole) {
    const plays = role === "player" || role === "phone";
    for (const person of peopleAt(party, device).slice(plays ? 1 : 0)) removePerson(party, person);
    if (plays && peopleAt(party, device).length === 0) addPerson(party, device, profile);
  }
  findScreensForPhones(party);
  return device;
}

/** With no profile, a guest. Does nothing if the room is full. */
export function addPerson(party: Party, device: Device, profile?: Profile): void {
  if (party.people.length >= MAX_PEOPLE) return;
  const id = ++party.lastId;
  party.people.push({
    id,
    deviceId: device.id,
    playerId: profile?.id ?? null,
    name: distinctName(party, profile?.name ?? "Guest"),
    character: profile?.character ?? characterFrom(id),
    side: party.invited && profile ? party.invited.indexOf(profile.id) % 2 : null,
    ready: false,
    gameVote: null,
    optionVotes: {},
    waited: party.match ? 1 : 0,
  });
  if (party.people.length > 1) party.expectsFriends = false;
}

export function removePerson(party: Party, person: Person): void {
  party.people = party.people.filter((other) => other !== person);
}

export function removeDevice(party: Party, device: Device): void {
  party.devices = party.devices.filter((other) => other !== device);
  party.people = party.people.filter((person) => person.deviceId !== device.id);
  findScreensForPhones(party);
}

/** Gives each phone that has no screen the room's first. */
function findScreensForPhones(party: Party): void {
  for (const phone of party.devices.filter((device) => device.role === "phone")) {
    if (findDevice(party, phone.screenId)?.role === "screen") continue;
    phone.screenId = firstScreen(party)?.id ?? null;
  }
}
