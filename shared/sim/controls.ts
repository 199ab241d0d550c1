/**
 * A game's controls are a pure function from a device-neutral reading to its input. One
 * declaration serves keyboards, gamepads, mice, touch screens and party phones.
 */

import type { InputValues } from "./input.ts";

export type DeviceKind = "keyboard" | "gamepad" | "mouse" | "touch";

/** x is to the right and y is up, each from −1 to 1. The corners of a square gate are kept. */
export interface Stick {
  x: number;
  y: number;
}

/** A finger, or the mouse while a button is down. */
export interface Pointer {
  id: number;
  /** Across and up the playing surface (the HUD's `[data-surface]`, if any), from −1 to 1. */
  x: number;
  y: number;
  /** The half of the surface where it first touched, swapped for a left-handed player. */
  half: "left" | "right";
  /** Travel since it first touched, right and up, in reaches: a thumb's easy travel, 70 px. */
  dx: number;
  dy: number;
  /** How long it has been down, in ms. */
  ageMs: number;
  /** True in one last reading, after which the pointer is gone. */
  lifted: boolean;
}

/** All that one player's hands are doing. */
export interface Pad {
  /** What the player touched last. */
  device: DeviceKind;
  /** Until the player changes them: Space, or a gamepad's bottom or top button or right shoulder. */
  primary: boolean;
  /** Shift or Enter, or a gamepad's side buttons or left shoulder. */
  secondary: boolean;
  /** WASD, or the left stick or d-pad. */
  leftStick: Stick;
  /** The arrow keys, or the right stick. */
  rightStick: Stick;
  /** Whichever of the two is pushed further. */
  stick: Stick;
  /** Left to right, from −1 to 1; null unless the game asks for tilt and the device gives it. */
  tilt: number | null;
  /**
   * Tilt on two axes, as a marble would roll: x to the right, and y away from the player. Where
   * there is no tilt, `stick` stands in, or else a drag in the zone whose gesture is "drag".
   */
  lean: Stick;
  /** Oldest first. */
  pointers: readonly Pointer[];
  /** Where a mouse hovers, in a pointer's coordinates. */
  cursor: Stick | null;
  /** A steady clock, in ms. */
  nowMs: number;
  /** The tick that the player is looking at. */
  tick: number;
}

/** The little that a seat's controller is told about the match. */
export interface Cue {
  /** Chooses the zones, the hints and the meaning of gestures. */
  mode: string;
  /** One short line for a party phone, such as the score. */
  status: string;
  /** The controller vibrates each time that this grows. */
  buzzes: number;
}

/** A part of a party phone's screen, drawn with its label. */
export interface Zone {
  area: "all" | "left" | "right";
  gesture: "tap" | "swipe" | "stick" | "drag";
  label: string;
  /** What the zone is instead, on a phone that gives no tilt. */
  withoutTilt?: Pick<Zone, "gesture" | "label">;
}

export interface ControlMode {
  zones: readonly Zone[];
  /**
   * How to play, in one short line for each kind of device. Players can change their keys, so a
   * hint or a lesson names none. It has placeholders, which the page fills in:
   *
   * - `{primary}`, `{secondary}`: the key or the gamepad's button
   * - `{up}`, `{left}`, `{down}`, `{right}`, `{sideways}`, `{directions}`: the keys of `Pad.stick`
   * - `{leftStick.up}`, `{rightStick.down}` and so on: one key
   * - `{leftHalf}`, `{rightHalf}`: "left" and "right", or the reverse for a left-handed player
   */
  hints: Readonly<Record<DeviceKind, string>>;
}

export interface Controls<Input extends InputValues = InputValues> {
  /** Whether phones are asked for their tilt, which comes as `Pad.tilt` and `Pad.lean`. */
  tilt: boolean;
  /** By `Cue.mode`. The first is used until a cue arrives. */
  modes: Readonly<Record<string, ControlMode>>;
  /**
   * Makes one seat's reader, which may remember earlier readings. It is called on every device
   * event, and about once a tick between them.
   */
  createReader(): (pad: Pad, mode: string) => Input;
}

/** A pad that nobody is touching, with `changes` laid over it. */
export function padWith(changes: Partial<Pad> = {}): Pad {
  const centred = { x: 0, y: 0 };
  return {
    device: "keyboard",
    primary: false,
    secondary: false,
    leftStick: centred,
    rightStick: centred,
    stick: centred,
    tilt: null,
    lean: centred,
    pointers: [],
    cursor: null,
    nowMs: 0,
    tick: 0,
    ...changes,
  };
}
