import type { ControlMode, Controls, Pad, Pointer, Stick } from "fieldhouse/rules";
import { type Input, LEFT, ontoDisc, type Paddle, RIGHT } from "./input.ts";
import { createKeyboardStick } from "./keyboard-stick.ts";

const CENTRED: Stick = { x: 0, y: 0 };

function crewMode(side: "left" | "right"): ControlMode {
  const arc = `up, round the ${side} and down`;
  return {
    zones: [{ area: "all", gesture: "stick", label: `Slide ${arc}. Lift, and rest.` }],
    hints: {
      keyboard: "Hold {primary} for a full stroke, less to steer · {secondary} backs water",
      gamepad: `Sweep the stick ${arc}, then let it rest`,
      mouse: `Drag ${arc}, then let go`,
      touch: `Slide ${arc}, then lift`,
    },
  };
}

const practice: ControlMode = {
  zones: [
    { area: "left", gesture: "stick", label: "Left paddle" },
    { area: "right", gesture: "stick", label: "Right paddle" },
  ],
  hints: {
    keyboard: "Roll {leftStick.up}, {leftStick.left}, {leftStick.down} and " +
      "{rightStick.up}, {rightStick.right}, {rightStick.down} · or hold {primary} and {secondary}",
    gamepad: "Sweep both sticks up, outward and down",
    mouse: "Drag up, outward and down on either half",
    touch: "Slide both thumbs up, outward and down",
  },
};

/** A thumb or a mouse is a stick whose centre is where it first touched. */
function dragged(pointer: Pointer | undefined): Stick {
  return pointer ? ontoDisc({ x: pointer.dx, y: pointer.dy }) : CENTRED;
}

function createReader(): (pad: Pad, mode: string) => Input {
  const keyboardSticks = [createKeyboardStick(), createKeyboardStick()];

  function crewStick(pad: Pad, paddle: Paddle): Stick {
    if (pad.device === "gamepad") return pad.stick;
    if (pad.device !== "keyboard") return dragged(pad.pointers[0]);
    const keys = { direction: pad.stick, stroke: pad.primary, back: pad.secondary };
    return keyboardSticks[paddle](keys, paddle, pad.nowMs);
  }

  function practiceStick(pad: Pad, paddle: Paddle): Stick {
    const left = paddle === LEFT;
    const direction = left ? pad.leftStick : pad.rightStick;
    const pointer = pad.pointers.find(({ half }) => half === (left ? "left" : "right"));
    if (pointer) return dragged(pointer);
    if (pad.device === "gamepad") return direction;
    const keys = { direction, stroke: left ? pad.primary : pad.secondary, back: false };
    return keyboardSticks[paddle](keys, paddle, pad.nowMs);
  }

  return (pad, mode) => {
    if (mode !== "practice") {
      const { x, y } = crewStick(pad, mode === "right" ? RIGHT : LEFT);
      return { x, y, x2: 0, y2: 0 };
    }
    const [left, right] = [practiceStick(pad, LEFT), practiceStick(pad, RIGHT)];
    return { x: left.x, y: left.y, x2: right.x, y2: right.y };
  };
}

export const controls: Controls<Input> = {
  tilt: false,
  modes: { left: crewMode("left"), right: crewMode("right"), practice },
  createReader,
};
