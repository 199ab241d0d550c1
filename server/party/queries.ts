/** The questions that are asked of a party everywhere: who is here, and what is going on. */

import type { Pause } from "../../shared/protocol/party-view.ts";
import type { Game } from "../../shared/sim/game.ts";
import type { Device, Party, Person, Seat } from "./party.ts";

export function gameOf(party: Party): Game {
  return party.catalogue.find(party.game)!;
}

export function findDevice(party: Party, id: number | null): Device | undefined {
  return party.devices.find((device) => device.id === id);
}

export function findPerson(party: Party, id: number | null): Person | undefined {
  return party.people.find((person) => person.id === id);
}

export function deviceOf(party: Party, person: Person): Device {
  return findDevice(party, person.deviceId)!;
}

export function peopleAt(party: Party, deviceId: number): Person[] {
  return party.people.filter((person) => person.deviceId === deviceId);
}

/** The device on which a device's people watch the game. */
export function screenOf(party: Party, device: Device): Device | undefined {
  return device.role === "phone" ? findDevice(party, device.screenId) : device;
}

export function isConnected(device: Device | undefined): boolean {
  return device?.away === null;
}

/** The device on which someone sends input, and the one on which they see the game. */
function devicesOf(party: Party, person: Person): (Device | undefined)[] {
  const device = deviceOf(party, person);
  return [device, screenOf(party, device)];
}

/** Whether someone can both send input and see the game. */
export function isPresent(party: Party, person: Person | undefined): boolean {
  return person !== undefined && devicesOf(party, person).every(isConnected);
}

export function presentPeople(party: Party): Person[] {
  return party.people.filter((person) => isPresent(party, person));
}

/** Those who are present, or went so lately that they are most likely reloading. */
export function expectedPeople(party: Party): Person[] {
  const isExpected = (device?: Device) => device && device.away?.awaited.secondsLeft !== 0;
  return party.people.filter((person) => devicesOf(party, person).every(isExpected));
}

/** Whether guests can sit at it. */
export function hasKeyboard({ role }: Device): boolean {
  return role === "player" || role === "screen";
}

/** Whether the party has a TV, even one that is away. */
export function hasScreen({ devices }: Party): boolean {
  return devices.some(({ role }) => role === "screen");
}

/** Whether a TV has gone, and another browser could take its place. */
export function needsScreen(party: Party): boolean {
  return party.devices.some((device) =>
    (device.role === "screen" || device.role === "phone") && !isConnected(screenOf(party, device))
  );
}

/** Strangers from quick match: results are rated, and nobody has a host's powers. */
export function isRated(party: Party): boolean {
  return party.invited !== null;
}

/** The earliest arrival who is still connected. */
export function hostOf(party: Party): Person | undefined {
  if (isRated(party)) return undefined;
  return party.people.find((person) => isConnected(deviceOf(party, person))) ?? party.people[0];
}

/** Someone's seat in the current match; −1 if they have none. */
export function seatOf(party: Party, person: Person): number {
  return party.match?.seats.findIndex((seat) => seat.personId === person.id) ?? -1;
}

/** Undefined for a bot, and for someone who has left. */
export function personAt(party: Party, seat: number): Person | undefined {
  return findPerson(party, party.match!.seats[seat].personId);
}

/** Of the seats that the match began with a person in, those that pass `test`. */
export function seatsWhere(
  party: Party,
  test: (person: Person | undefined, seat: Seat) => boolean,
): number[] {
  return (party.match?.seats ?? []).flatMap((seat, index) =>
    seat.personId !== null && test(personAt(party, index), seat) ? [index] : []
  );
}

/** Whether someone is present, and their screen has a picture. */
function canPlay(party: Party, person: Person | undefined): boolean {
  return isPresent(party, person) && !screenOf(party, deviceOf(party, person!))!.pictureLost;
}

export function presentSeats(party: Party): number[] {
  return seatsWhere(party, (person) => canPlay(party, person));
}

export function absentSeats(party: Party): number[] {
  return seatsWhere(party, (person) => !canPlay(party, person));
}

/** The seats of those who are here, or whose place is being kept. */
export function keptSeats(party: Party): number[] {
  return seatsWhere(party, (person) => person !== undefined);
}

/** Why the match stands still, as players are told it; null if it does not. */
export function pauseOf(party: Party): Pause | null {
  const { phase } = party;
  if (phase.name !== "regrouping") return phase.name === "paused" ? phase.pause : null;
  const seats = absentSeats(party).filter((seat) => phase.seats.includes(seat));
  return { reason: "dropped", seats, secondsLeft: phase.secondsLeft };
}

/** Whether a match is being played, or will be as soon as its screens have loaded it. */
export function isInPlay({ phase }: Party): boolean {
  return phase.name === "loading" || phase.name === "playing";
}

/** Whether a match is under way, paused or not. */
export function isInMatch(party: Party): boolean {
  return party.match !== null && party.phase.name !== "result";
}

/** Whether the next match is the party's to arrange: none is under way, and no cup decides it. */
export function isChoosing({ phase, cup }: Party): boolean {
  return (phase.name === "lobby" || phase.name === "result") && cup === null;
}
