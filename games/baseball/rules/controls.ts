import { clamp, type ControlMode, type Controls, type Pad } from "fieldhouse/rules";
import { createTouchReader, type Touch } from "./flick.ts";
import { BEST_QUALITY, flickAt, holdQuality, type Input, SLOTS } from "./input.ts";

/** A finger that rests this long squares to bunt. */
const BUNT_MS = 350;
/** How fast the keys move the pitcher's target, in full deflections a second. */
const KEY_AIM_SPEED = 1.8;
/** The middle of the surface covers every target, which leaves room to flick from any. */
const TOUCH_AIM_GAIN = 1.6;
const LONGEST_READING_MS = 100;
/** A pause lets go of every control, so a pitch still in the input after one would be a new pitch. */
const THROWN_MS = 1000;
const NO_THROW = { flick: 0, quality: 0, ms: 0 };

const MODES = {
  bat: {
    zones: [{ area: "all", gesture: "swipe", label: "Flick to swing · hold to bunt" }],
    hints: {
      keyboard: "{primary} swings · {directions} steer the hit · hold {secondary} to bunt",
      gamepad: "{primary} swings · the stick steers the hit · hold {secondary} to bunt",
      mouse: "Click or flick to swing (up lifts it) · hold to bunt",
      touch: "Flick to swing (up lifts it) · hold to bunt",
    },
  },
  pitch: {
    zones: [{ area: "all", gesture: "swipe", label: "Touch where to aim, then flick" }],
    hints: {
      keyboard:
        "Aim with {directions} · {secondary} changes pitch · hold {primary}, let go at the top",
      gamepad: "The stick aims · {secondary} changes pitch · hold {primary}, let go at the top",
      mouse: "Point to aim, then press and flick · click to change pitch",
      touch: "Drag to aim, then flick · tap to change pitch",
    },
  },
  practice: {
    zones: [{ area: "all", gesture: "swipe", label: "Flick to swing" }],
    hints: {
      keyboard: "{primary} swings · {directions} steer the hit",
      gamepad: "{primary} swings · the stick steers the hit",
      mouse: "Click or flick to swing (up lifts it)",
      touch: "Flick to swing (up lifts it)",
    },
  },
} as const satisfies Record<string, ControlMode>;

export type Mode = keyof typeof MODES;

function createReader(): (pad: Pad, mode: string) => Input {
  const readTouch = createTouchReader();
  const aim = { x: 0, y: 0 };
  let before: Pad | null = null;
  let pressed = { ms: 0, tick: 0, mode: "" };
  let touchedOnTick: number | null = null;
  let slot = 0;
  /** A pitch stays in the input for `THROWN_MS`, or until the next press. */
  let thrown = NO_THROW;

  function bat(pad: Pad, touch: Touch | null, mode: string): Partial<Input> {
    if (touch?.flick) {
      return { flick: flickAt(touch.flick.tick), aimX: touch.flick.right, aimY: touch.flick.up };
    }
    // A tap is a level swing, timed from when the finger came down.
    if (touch?.tapped) return { flick: flickAt(touchedOnTick ?? pad.tick) };
    return {
      flick: pad.primary && pressed.mode === mode ? flickAt(pressed.tick) : 0,
      hold: pad.secondary || (touch !== null && touch.ageMs >= BUNT_MS),
      aimX: pad.stick.x,
      aimY: pad.stick.y,
    };
  }

  function moveAim(pad: Pad, touch: Touch | null): void {
    const pointed = touch ?? (pad.device === "mouse" ? pad.cursor : null);
    if (pointed) {
      aim.x = clamp(pointed.x * TOUCH_AIM_GAIN, -1, 1);
      aim.y = clamp(pointed.y * TOUCH_AIM_GAIN, -1, 1);
    } else if (pad.device === "gamepad") Object.assign(aim, pad.stick);
    else if (before) {
      const travel = KEY_AIM_SPEED * Math.min(pad.nowMs - before.nowMs, LONGEST_READING_MS) / 1000;
      aim.x = clamp(aim.x + before.stick.x * travel, -1, 1);
      aim.y = clamp(aim.y + before.stick.y * travel, -1, 1);
    }
  }

  function pitch(pad: Pad, touch: Touch | null): Partial<Input> {
    moveAim(pad, touch);
    if (touch?.tapped || (pad.secondary && !before?.secondary)) slot = (slot + 1) % SLOTS;
    const ms = pad.nowMs;
    if (touch?.flick) {
      thrown = { flick: flickAt(touch.flick.tick), quality: touch.flick.quality, ms };
    } else if (touch || pad.primary) thrown = NO_THROW;
    else if (before?.primary && pressed.mode === "pitch") {
      thrown = { flick: flickAt(pad.tick), quality: holdQuality(ms - pressed.ms), ms };
    } else if (ms - thrown.ms > THROWN_MS) thrown = NO_THROW;
    const quality = Math.round(thrown.quality * BEST_QUALITY);
    return { flick: thrown.flick, quality, hold: pad.primary, aimX: aim.x, aimY: aim.y };
  }

  return (pad, mode) => {
    const touch = readTouch(pad);
    touchedOnTick = touch ? touchedOnTick ?? pad.tick : null;
    if (pad.primary && !before?.primary) pressed = { ms: pad.nowMs, tick: pad.tick, mode };
    if (mode !== "pitch") thrown = NO_THROW;
    const acted = mode === "pitch" ? pitch(pad, touch) : bat(pad, touch, mode);
    if (pad.pointers.at(-1)?.lifted) touchedOnTick = null;
    before = { ...pad, stick: { ...pad.stick } };
    return { flick: 0, hold: false, ready: false, aimX: 0, aimY: 0, quality: 0, slot, ...acted };
  };
}

export const controls: Controls<Input> = { tilt: false, modes: MODES, createReader };
