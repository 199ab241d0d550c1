/** Keys go by position, so they suit any layout. */

import type { Stick } from "../../shared/sim/controls.ts";

export interface KeyHand {
  primary: boolean;
  secondary: boolean;
  leftStick: Stick;
  rightStick: Stick;
}

/** Left, right, down, up. */
const WASD = ["KeyA", "KeyD", "KeyS", "KeyW"];
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp"];
const ENTERS = ["Enter", "NumpadEnter"];

const KEY_MAPS = {
  whole: {
    primary: ["Space"],
    secondary: [...ENTERS, "ShiftLeft", "ShiftRight"],
    left: WASD,
    right: ARROWS,
  },
  left: { primary: ["Space"], secondary: ["ShiftLeft"], left: WASD, right: [] },
  right: { primary: ENTERS, secondary: ["ShiftRight"], left: ARROWS, right: [] },
};
export type KeyboardPart = keyof typeof KEY_MAPS;

const GAME_KEYS = new Set(Object.values(KEY_MAPS.whole).flat());

/** Whether a key is meant for the focused control: anything in a field, or a press of a button. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  const activates = code === "Space" || ENTERS.includes(code);
  const controls = activates
    ? "input, select, textarea, button, a, summary"
    : "input, select, textarea";
  return target instanceof Element && (target.matches(controls) || !!target.closest(".tuning"));
}

export class Keyboard {
  #down = new Set<string>();

  constructor(onChange: () => void, signal: AbortSignal) {
    addEventListener("keydown", (event) => {
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!GAME_KEYS.has(event.code) || shortcut || isForControl(event)) return;
      event.preventDefault();
      if (event.repeat) return;
      this.#down.add(event.code);
      onChange();
    }, { signal });
    addEventListener("keyup", (event) => this.#down.delete(event.code) && onChange(), { signal });
  }

  releaseAll(): void {
    this.#down.clear();
  }

  read(part: KeyboardPart): KeyHand {
    const keys = KEY_MAPS[part];
    const isDown = (code: string) => this.#down.has(code);
    const stick = (codes: string[]): Stick => {
      const [left = 0, right = 0, down = 0, up = 0] = codes.map((code) => Number(isDown(code)));
      return { x: right - left, y: up - down };
    };
    return {
      primary: keys.primary.some(isDown),
      secondary: keys.secondary.some(isDown),
      leftStick: stick(keys.left),
      rightStick: stick(keys.right),
    };
  }
}
