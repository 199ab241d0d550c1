/** People and devices that come into a party, go missing from it, and leave it. */

import { characterFrom } from "../../shared/art/character.ts";
import type { Goodbye } from "../../shared/protocol/messages.ts";
import { MAX_PEOPLE } from "../../shared/protocol/party-view.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import type { Effect } from "./events.ts";
import { namePerson, personIdsOf } from "./names.ts";
import type { Device, Party } from "./party.ts";
import { findDevice, findPerson, hasKeyboard, isConnected, isRated, screenOf } from "./queries.ts";

/** How long a dropped device keeps its place, and so how long an empty room lasts. */
export const AWAY_SECONDS = 180;
/** How long the next match waits for a dropped device, which is most likely reloading. */
export const RELOAD_SECONDS = 10;

/** With no profile, a guest. A player who comes back is the person that their seat knows. */
export function addPerson(party: Party, device: Device, profile?: Profile): void {
  const formerIds = profile ? personIdsOf(party, profile.id) : [];
  const id = formerIds.find((id) => !findPerson(party, id)) ?? ++party.lastId;
  const name = profile?.name ?? "Guest";
  party.people.push({
    id,
    deviceId: device.id,
    playerId: profile?.id ?? null,
    name,
    character: profile?.character ?? characterFrom(id),
    side: party.invited && profile ? party.invited.indexOf(profile.id) % 2 : null,
    ready: false,
    gameVote: null,
    optionVotes: {},
    waited: party.match ? 1 : 0,
  });
  namePerson(party, id, name);
  if (party.phase.name === "lobby" && party.people.length > 1) party.phase.expectsFriends = false;
}

export function addGuest(party: Party, deviceId: number): void {
  const device = findDevice(party, deviceId)!;
  if (!hasKeyboard(device) || isRated(party) || party.people.length >= MAX_PEOPLE) return;
  addPerson(party, device);
}

export function markAway(device: Device, awaitedSeconds: number): void {
  device.loaded = false;
  device.pictureLost = false;
  device.away = { awaited: { secondsLeft: awaitedSeconds }, kept: { secondsLeft: AWAY_SECONDS } };
}

/** A device keeps its place for a while, unless it was only watching. */
export function drop(party: Party, deviceId: number): void {
  const device = findDevice(party, deviceId)!;
  if (device.role === "spectator") removeDevice(party, deviceId);
  else markAway(device, RELOAD_SECONDS);
}

export function removeDevice(party: Party, deviceId: number): void {
  party.devices = party.devices.filter((device) => device.id !== deviceId);
  party.people = party.people.filter((person) => person.deviceId !== deviceId);
  findScreensForPhones(party);
}

/** Takes away a device's place, and its people's. */
export function putOut(party: Party, deviceId: number, effects: Effect[], goodbye?: Goodbye): void {
  effects.push({ type: "hangUp", deviceId, goodbye });
  removeDevice(party, deviceId);
}

/** A phone locks while others play, so it keeps its place for as long as its TV has one. */
export function putOutTheLongGone(party: Party, effects: Effect[]): void {
  const overdue = party.devices.filter((device) => device.away?.kept.secondsLeft === 0);
  const [phones, others] = [true, false].map((isPhone) =>
    overdue.filter(({ role }) => (role === "phone") === isPhone)
  );
  for (const { id } of others) putOut(party, id, effects);
  for (const phone of phones) if (!screenOf(party, phone)) putOut(party, phone.id, effects);
}

/** Gives each phone that has no screen the room's first. */
export function findScreensForPhones(party: Party): void {
  const screens = party.devices.filter((device) => device.role === "screen");
  const first = screens.find(isConnected) ?? screens.at(0);
  for (const phone of party.devices.filter((device) => device.role === "phone")) {
    if (!screens.some(({ id }) => id === phone.screenId)) phone.screenId = first?.id ?? null;
  }
}
