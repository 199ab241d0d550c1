/** A room's people, choices and phase, as plain data. */

import type { Pause, Phase, Role } from "../../shared/protocol/party-view.ts";
import type { Settings } from "../../shared/protocol/profile.ts";
import type { Character } from "../../shared/protocol/character.ts";
import type { Irregularity } from "../../shared/protocol/verdict.ts";
import type { Options } from "../../shared/sim/card.ts";
import type { BotLevel, Setup } from "../../shared/sim/game.ts";
import { createRandom, type Random } from "../../shared/sim/random.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { Cup } from "../cup/cup.ts";
import { nameKey } from "../players/names.ts";
import type { MatchSeat } from "../services.ts";

export interface Device {
  id: number;
  /** A hash of the key by which it reclaims its place. */
  keyHash: string;
  playerId: string;
  role: Role;
  /** For a phone, the screen that it belongs to. */
  screenId: number | null;
  settings: Settings;
  /** The lead that it has asked for, in ticks. */
  lead: number;
  /** Null while it is connected. */
  awaySeconds: number | null;
}

export interface Person {
  id: number;
  deviceId: number;
  /** Null for a guest at someone else's keyboard. */
  playerId: string | null;
  name: string;
  character: Character;
  /** The side that they have asked for. */
  side: number | null;
  ready: boolean;
  gameVote: string | null;
  /** By the name of each voted option. */
  optionVotes: Record<string, string>;
  /** How many matches in a row they have sat out. The longest wait is seated first. */
  waited: number;
}

/** A bot that the host has added. Others fill the empty seats by themselves. */
export interface AddedBot {
  id: number;
  side: number;
  level: BotLevel;
}

export interface Seat extends MatchSeat {
  /** Null for a bot. */
  personId: number | null;
  /** Whether a bot is standing in for the person now, and whether one ever has. */
  covered: boolean;
  everCovered: boolean;
  pausesLeft: number;
  /** The tick on which its person went missing; null while they are here. */
  goneAt: number | null;
}

export interface PartyMatch {
  id: string;
  game: string;
  setup: Setup;
  seats: Seat[];
  /** What has happened so far to keep it from counting. Nothing is ever taken off. */
  irregularities: Irregularity[];
  /** The game's own page that it was started from, if any. */
  home: string | null;
}

export interface Party {
  code: string;
  devices: Device[];
  /** In order of arrival. */
  people: Person[];
  bots: AddedBot[];
  /** The level of the bots that fill empty seats. */
  botLevel: BotLevel;
  game: string;
  /** Only the options that the host or a vote has set; see `optionsOf`. */
  options: Options;
  /** Only the values that differ from the defaults. */
  tuning: TuningValues;
  phase: Phase;
  /** The match in play or just ended; null in the lobby. */
  match: PartyMatch | null;
  cup: Cup | null;
  locked: boolean;
  codeHidden: boolean;
  listed: boolean;
  /** Strangers from quick match: results are rated, and nobody has a host's powers. */
  rated: boolean;
  /** For a quick match, the only players who may play. They take sides in turn. */
  invited: string[] | null;
  /** For each of `invited`, a number that is the same for those who came from one network. */
  networks: number[];
  /** The players whom the host has removed. */
  barred: string[];
  /** Until a second person comes, being ready does not start a match with bots. */
  expectsFriends: boolean;
  /** What a restart has done to the match, for everyone to read. */
  news: string | null;
  /** Draws lots. */
  random: Random;
  lastId: number;
}

export function createParty(code: string, game: string, seed: number): Party {
  return {
    code,
    devices: [],
    people: [],
    bots: [],
    botLevel: "normal",
    game,
    options: {},
    tuning: {},
    phase: { name: "lobby" },
    match: null,
    cup: null,
    locked: false,
    codeHidden: false,
    listed: false,
    rated: false,
    invited: null,
    networks: [],
    barred: [],
    expectsFriends: false,
    news: null,
    random: createRandom(seed),
    lastId: 0,
  };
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

/** The device on which a device's people watch the game. */
export function screenOf(party: Party, device: Device): Device | undefined {
  return device.role === "phone" ? findDevice(party, device.screenId) : device;
}

export function isConnected(device: Device | undefined): boolean {
  return device?.awaySeconds === null;
}

/** Whether someone can both send input and see the game. */
export function isPresent(party: Party, person: Person | undefined): boolean {
  if (!person) return false;
  const device = deviceOf(party, person);
  return isConnected(device) && isConnected(screenOf(party, device));
}

/** The earliest arrival who is still connected. */
export function hostOf(party: Party): Person | undefined {
  if (party.rated) return undefined;
  return party.people.find((person) => isConnected(deviceOf(party, person))) ?? party.people[0];
}

/** Someone's seat in the current match; −1 if they have none. */
export function seatOf(party: Party, person: Person): number {
  return party.match?.seats.findIndex((seat) => seat.personId === person.id) ?? -1;
}

export function noteIrregularity({ irregularities }: PartyMatch, name: Irregularity): void {
  if (!irregularities.includes(name)) irregularities.push(name);
}

export function pauseOf({ phase }: Party): Pause | null {
  return phase.name === "paused" ? phase.pause : null;
}

/** Whether a match is under way, paused or not. */
export function isInMatch({ phase }: Party): boolean {
  return phase.name === "playing" || phase.name === "paused";
}

/** Whether the next match is the party's to arrange: none is under way, and no cup decides it. */
export function isChoosing(party: Party): boolean {
  return !isInMatch(party) && party.cup === null;
}

/** `name`, with a number after it if someone else in the room goes by it. */
export function distinctName(party: Party, name: string, self?: Person): string {
  const taken = party.people.filter((other) => other !== self).map((other) => nameKey(other.name));
  let distinct = name;
  for (let number = 2; taken.includes(nameKey(distinct)); number++) distinct = `${name} ${number}`;
  return distinct;
}
