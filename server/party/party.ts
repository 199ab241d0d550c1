/** A room's people, choices and phase, as plain data. Only `transition` makes a new one. */

import type { Character } from "../../shared/art/character.ts";
import type { Pause, Result, Role } from "../../shared/protocol/party-view.ts";
import type { Settings } from "../../shared/protocol/profile.ts";
import type { Irregularity } from "../../shared/results/verdict.ts";
import type { Options } from "../../shared/sim/card.ts";
import type { BotLevel, Setup } from "../../shared/sim/game.ts";
import { createRandom, type Random } from "../../shared/sim/random.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { MatchSeat, MatchStart } from "../records/services.ts";
import type { Cup } from "./cup/cup.ts";

/** Every wait in a party has this shape, and runs down to 0 by one a second. */
export interface Countdown {
  secondsLeft: number;
}

/** A place in the room. Whichever tab holds it may change. */
export interface Device {
  id: number;
  /** A hash of the key of the tab that holds it. */
  keyHash: string;
  playerId: string;
  role: Role;
  /** For a phone, the screen that it belongs to. */
  screenId: number | null;
  settings: Settings;
  /** Whether it has loaded the current match, and can draw it. */
  loaded: boolean;
  /** Whether its browser has taken its graphics away, so that a match would go on unseen. */
  pictureLost: boolean;
  /** Null while it is connected. No match starts while it is `awaited`, and its place is `kept`. */
  away: { awaited: Countdown; kept: Countdown } | null;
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
  /** By game, and then by the name of each voted option. */
  optionVotes: Record<string, Record<string, string>>;
  /** How many matches in a row they have sat out. The longest wait is seated first. */
  waited: number;
}

/** A bot that the host has added. Others fill the empty seats by themselves. */
export interface AddedBot {
  id: number;
  side: number;
  level: BotLevel;
}

/** What a party has chosen for one game. */
export interface GameChoices {
  /** Only the options that the host or a vote has set; see `optionsOf`. */
  options: Options;
  /** Only the values that differ from the defaults. */
  tuning: TuningValues;
  bots: AddedBot[];
}

export interface Seat extends MatchSeat {
  /** Null for a bot. */
  personId: number | null;
  /** Whether a bot is standing in for the person now, and whether one ever has. */
  covered: boolean;
  everCovered: boolean;
  pausesLeft: number;
  /** Whether it has nothing left to play, as when its boat has crossed the line. */
  done: boolean;
  /** The tick on which its person went missing; null while they are here. */
  goneAt: number | null;
}

export interface PartyMatch extends Pick<MatchStart, "id" | "kind" | "listed"> {
  game: string;
  setup: Setup;
  seats: Seat[];
  /** The game's own page that it was started from, if any. */
  home: string | null;
  /** How far it had got at the latest event. */
  tick: number;
  /** The seats of those who are missing from play, in the order in which they went. */
  gone: number[];
  /** What has happened so far to keep it from counting. Nothing is ever taken off. */
  irregularities: Irregularity[];
  recorded: boolean;
}

/** A first match that the game has arranged for one player, such as one of a season. */
export interface Arranged {
  side: number;
  sheet: unknown;
  home: string;
}

export interface Paused {
  name: "paused";
  pause: Pause;
  /** A pause that someone asked for, which goes on once the wait for the missing is over. */
  interrupted: Pause | null;
}

export type Phase =
  /** A room that skips its lobby waits for its players. Only a quick match's wait runs out. */
  | { name: "gathering"; secondsLeft: number; arranged: Arranged | null }
  /** Until a second person comes to a room made for friends, being ready starts nothing. */
  | { name: "lobby"; expectsFriends: boolean }
  /** The match waits for its players' screens to be able to draw it. */
  | { name: "loading"; secondsLeft: number }
  | { name: "playing" }
  | Paused
  /** After a restart the match waits for the `seats` that were playing, at no cost to them. */
  | { name: "regrouping"; secondsLeft: number; seats: number[]; before: Paused | null }
  | { name: "result"; result: Result };

export interface Party extends GameChoices {
  /** The server's games. It is the one part that is not saved. */
  catalogue: Catalogue;
  code: string;
  devices: Device[];
  /** In order of arrival. */
  people: Person[];
  game: string;
  /** The choices made for other games, which they get back when their turn comes again. */
  setAside: Record<string, GameChoices>;
  /** The level of the bots that fill empty seats. */
  botLevel: BotLevel;
  phase: Phase;
  /** The match in play or just ended; null before one. */
  match: PartyMatch | null;
  cup: Cup | null;
  /** While the room is locked, the players who were in it when it was. */
  lockedIn: string[] | null;
  codeHidden: boolean;
  listed: boolean;
  /** For a quick match, the only players who may play. They take sides in turn. */
  invited: string[] | null;
  /** For each of `invited`, a number that is the same for those who came from one network. */
  networks: number[];
  /** The players whom the host has removed. */
  barred: string[];
  /** What a restart has done to the match, for everyone to read. */
  news: Countdown & { text: string } | null;
  /** How many minutes have struck since anyone but a spectator did anything. */
  idleMinutes: number;
  /** Draws lots. */
  random: Random;
  /** Match ids are made from it, so that none can be guessed. */
  secret: string;
  lastId: number;
}

export function createParty(
  catalogue: Catalogue,
  { code, game, seed, secret }: Pick<Party, "code" | "game" | "secret"> & { seed: number },
): Party {
  return {
    catalogue,
    code,
    devices: [],
    people: [],
    game,
    options: {},
    tuning: {},
    bots: [],
    setAside: {},
    botLevel: "normal",
    phase: { name: "lobby", expectsFriends: false },
    match: null,
    cup: null,
    lockedIn: null,
    codeHidden: false,
    listed: false,
    invited: null,
    networks: [],
    barred: [],
    news: null,
    idleMinutes: 0,
    random: createRandom(seed),
    secret,
    lastId: 0,
  };
}
