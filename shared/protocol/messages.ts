/** Every message between a room and a device. Types are numbers, which take one byte. */

import type { Cue } from "../sim/controls.ts";
import type { TuningValues } from "../sim/tuning.ts";
import type { Cheer } from "./cup-view.ts";
import type { MatchClock } from "./match-clock.ts";
import type { MatchView, PartyView, Welcome } from "./party-view.ts";
import type { SceneEvent, SceneMessage } from "./scene.ts";

/** A person's menus, or the scene that the game shows them during play. */
export type SceneLayer = "menu" | "game";

export const Up = {
  input: 0,
  ping: 1,
  lead: 2,
  watch: 3,
  scene: 4,
  request: 5,
  tune: 6,
  emote: 7,
  addPerson: 8,
  cheer: 9,
} as const;

export interface UpMessages {
  [Up.input]: [era: number, seat: number, tick: number, sample: number];
  [Up.ping]: number;
  /** How many ticks ahead of the server this device must run for its samples to be in time. */
  [Up.lead]: number;
  /** The game has loaded: send the state of the match with this id. */
  [Up.watch]: string;
  [Up.scene]: [personId: number, layer: SceneLayer, event: SceneEvent];
  [Up.request]:
    | "pause"
    | "resume"
    | "skipReplay"
    | "seatMenu"
    | "leave"
    | "pictureLost"
    | "pictureBack";
  /** Every value that differs from its default. */
  [Up.tune]: Record<string, unknown>;
  [Up.emote]: number;
  /** One more person at this device, on its keyboard or a gamepad. */
  [Up.addPerson]: null;
  /** From a screen that shows the game. A phone cheers through its scene. */
  [Up.cheer]: Cheer;
}

export const Down = {
  inputs: 0,
  state: 1,
  moved: 2,
  pong: 3,
  clock: 4,
  fullState: 5,
  pending: 6,
  tuning: 7,
  lead: 8,
  cue: 9,
  welcome: 10,
  party: 11,
  match: 12,
  scene: 13,
  emote: 14,
  notice: 15,
  recentre: 16,
  goodbye: 17,
  cheer: 18,
  probe: 19,
} as const;

/** The type of an envelope for a message that many devices get: a `DownMessage` in MessagePack. */
export const PACKED = 127;

export interface Goodbye {
  reason:
    | "removed"
    | "replaced"
    | "fault"
    | "shutdown"
    /** Nobody has played in the room for a long time. */
    | "ended"
    | "full"
    | "locked"
    | "invalid"
    /** Someone in a quick match never came, and the others should queue again. */
    | "unmatched"
    /** At the door: the page should ask whether to be the TV, or to be one of its phones. */
    | "askScreen"
    | "askPhone";
  message: string;
}

export interface DownMessages {
  /** Other devices' samples, flattened: seat, tick, sample, seat, tick, sample… */
  [Down.inputs]: number[];
  /** A schema delta from the last state to this one. */
  [Down.state]: Uint8Array;
  /** A sample of this device's did not act on the tick that it was stamped with. */
  [Down.moved]: [seat: number, stamp: number, tick: number, sample: number];
  [Down.pong]: [ping: number, serverTick: number];
  [Down.clock]: MatchClock;
  [Down.fullState]: Uint8Array;
  /** Every sample that has yet to act, flattened. It voids all others. */
  [Down.pending]: number[];
  /** The tuning of the states that follow. */
  [Down.tuning]: TuningValues;
  /** The lead that a screen and its phones share, in ticks. */
  [Down.lead]: number;
  [Down.cue]: Cue;
  [Down.welcome]: Welcome;
  [Down.party]: PartyView;
  [Down.match]: MatchView | null;
  [Down.scene]: [personId: number, layer: SceneLayer, message: SceneMessage];
  [Down.emote]: [personId: number, emote: number];
  [Down.cheer]: [personId: number, cheer: Cheer];
  [Down.notice]: string;
  [Down.recentre]: null;
  /** Wakes a hidden page, whose timers are slowed, so that it sends its next ping. */
  [Down.probe]: null;
  /** The connection is about to close, and should not be tried again. */
  [Down.goodbye]: Goodbye;
}

/** A message as `[type, payload]`, so that a `switch` on the type narrows the payload. */
type Tagged<Messages> = { [Type in keyof Messages]: [Type, Messages[Type]] }[keyof Messages];
export type UpMessage = Tagged<UpMessages>;
export type DownMessage = Tagged<DownMessages>;
