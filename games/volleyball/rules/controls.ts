/** Turns what a player's hands are doing into volleyball's input. */

import { clamp, type Controls, length, type Pad, type Pointer, type Stick } from "fieldhouse/rules";
import type { Input } from "./input.ts";

/** A resting thumb creeps, so this share of a full drag is standing still. */
const SLACK = 0.1;
/** In reaches: how far a thumb goes for full speed, a swipe, and a flick up that jumps. */
const FULL_DRAG = 0.7;
const SWIPE = 0.3;
const FLICK = 0.55;
/** A touch that is lifted this soon, without having moved, is a tap. */
const TAP_MS = 220;
/** The stick meets the ball after the thumb has gone, so a swipe steers for this long. */
const STEER_MS = 450;
/** How far a stick or a key must be pushed to count as a press. */
const PUSHED = 0.6;
/** Running steers half as much as a swipe does, so that backing up never passes backward. */
const RUNNING_STEER = 0.5;

const STRAIGHT: Stick = { x: 0, y: 0 };
const UP: Stick = { x: 0, y: 1 };

function pastSlack(value: number): number {
  return Math.sign(value) * clamp((Math.abs(value) - SLACK) / (1 - SLACK), 0, 1);
}

/** The direction of (x, y), or null if it is shorter than `least`. */
function directionOf(x: number, y: number, least: number): Stick | null {
  const size = length(x, y);
  return size < least ? null : { x: x / size, y: y / size };
}

type Legs = Pick<Input, "move" | "jump">;

/** Reads the left thumb of a phone that gives no tilt: a drag runs, and a tap or a flick jumps. */
function createDragReader(): (touches: Pointer[]) => Legs {
  let anchor = { id: NaN, dx: 0, dy: 0 };
  return (touches) => {
    const [thumb, ...others] = touches;
    if (thumb?.id !== anchor.id) anchor = { id: thumb?.id, dx: 0, dy: 0 };
    if (!thumb) return { move: 0, jump: false };
    // The anchor trails the thumb, so turning round never takes more than a short drag.
    anchor.dx = clamp(anchor.dx, thumb.dx - FULL_DRAG, thumb.dx + FULL_DRAG);
    anchor.dy = clamp(anchor.dy, thumb.dy - 1.5 * FLICK, thumb.dy);
    const tapped = thumb.lifted && thumb.ageMs < TAP_MS && length(thumb.dx, thumb.dy) < SWIPE;
    const legs = {
      move: thumb.lifted ? 0 : pastSlack((thumb.dx - anchor.dx) / FULL_DRAG),
      jump: tapped || thumb.dy - anchor.dy > FLICK || others.length > 0,
    };
    if (thumb.lifted) anchor.id = NaN;
    return legs;
  };
}

interface Hands extends Legs {
  swing: boolean;
  /** Null keeps the last aim. */
  aim: Stick | null;
}

function createTouchReader(): (pad: Pad) => Hands {
  const readDrag = createDragReader();
  return ({ pointers, tilt }) => {
    const left = pointers.filter(({ half }) => half === "left");
    const right = pointers.findLast(({ half }) => half === "right");
    const legs = tilt === null ? readDrag(left) : { move: tilt, jump: left.length > 0 };
    const aim = right ? directionOf(right.dx, right.dy, SWIPE) ?? STRAIGHT : null;
    return { ...legs, swing: right !== undefined, aim };
  };
}

function readKeys({ stick, primary, secondary }: Pad): Hands {
  return {
    move: Math.sign(stick.x),
    jump: stick.y > 0,
    swing: primary || secondary,
    aim: secondary ? UP : { x: RUNNING_STEER * Math.sign(stick.x), y: stick.y < 0 ? -1 : 0 },
  };
}

function readGamepad({ leftStick, rightStick, primary, secondary }: Pad): Hands {
  const flick = directionOf(rightStick.x, rightStick.y, PUSHED);
  return {
    move: leftStick.x,
    jump: primary,
    swing: secondary || flick !== null,
    aim: flick ?? (secondary ? { x: RUNNING_STEER * leftStick.x, y: leftStick.y } : null),
  };
}

function createReader(): (pad: Pad) => Input {
  const readTouch = createTouchReader();
  let aim = STRAIGHT;
  // A swipe or a set is finished when it is let go; held keys go on steering until the hit.
  let settled = false;
  let swungAtMs = -Infinity;
  return (pad) => {
    // Both are read, so that one hand can run by keys while the other swipes with a mouse.
    const touch = readTouch(pad);
    const buttons = pad.device === "gamepad" ? readGamepad(pad) : readKeys(pad);
    const swing = touch.swing || buttons.swing;

    if (swing) swungAtMs = pad.nowMs;
    if (swing) settled = touch.swing || buttons.aim === UP;
    if (pad.nowMs - swungAtMs > STEER_MS) aim = STRAIGHT;
    else if (swing || !settled) aim = touch.aim ?? buttons.aim ?? aim;
    return {
      move: buttons.move || touch.move,
      jump: buttons.jump || touch.jump,
      swing,
      aimX: aim.x,
      aimY: aim.y,
    };
  };
}

const KEYS = "{sideways} run · {up} jumps · {primary} swings · {secondary} sets the ball up";

export const controls: Controls<Input> = {
  tilt: true,
  modes: {
    play: {
      zones: [
        {
          area: "left",
          gesture: "tap",
          label: "Jump",
          withoutTilt: { gesture: "drag", label: "Drag to run, tap to jump" },
        },
        { area: "right", gesture: "swipe", label: "Swing" },
      ],
      hints: {
        keyboard: KEYS,
        mouse: KEYS,
        gamepad: "Left stick runs · {primary} jumps · {secondary} or right stick swings",
        touch: "Tilt or drag to run · one thumb jumps, the other swings · a swipe steers",
      },
    },
  },
  createReader,
};
