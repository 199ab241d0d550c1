import type { Character } from "../art/character.ts";

export interface Settings {
  /** How far a given tilt moves the player: 1 is normal. */
  tiltSensitivity: number;
  leftHanded: boolean;
  vibration: boolean;
  /** How far the TV's picture trails its signal, in ms. */
  screenLagMs: number;
  /** Whether aiming lines and lessons stay on after a first match. */
  guides: boolean;
  muteEmotes: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  tiltSensitivity: 1,
  leftHanded: false,
  vibration: true,
  screenLagMs: 0,
  guides: false,
  muteEmotes: false,
};

export const SETTING_RANGES = {
  tiltSensitivity: { min: 0.5, max: 2 },
  screenLagMs: { min: 0, max: 200 },
} as const;

/** What follows a player from room to room, and from device to device. */
export interface Profile {
  /** Public: it names the player's page. */
  id: string;
  name: string;
  character: Character;
  settings: Settings;
}

/** Stands in for the name of a player who has deleted their data. */
export const FORMER_PLAYER = "Former player";

/** A browser's secret: 32 random bytes in hex, sent as a bearer token. */
export const SECRET_PATTERN = /^[0-9a-f]{64}$/;
