import type { Stick } from "../../shared/sim/controls.ts";
import type { KeyHand } from "./keyboard.ts";

/** Buttons by the Gamepad API's standard mapping. */
const PRIMARY = [0, 3, 5, 7];
const START = 9;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.2;

function stick(x = 0, down = 0): Stick {
  return Math.hypot(x, down) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y: -down };
}

/** Firefox leaves `getGamepads` out on a page that is not a secure context. */
export function connectedGamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

export function readGamepad({ buttons, axes, mapping }: Gamepad): KeyHand & { start: boolean } {
  const pressed = (index: number) => buttons[index]?.pressed ?? false;
  // With no standard mapping, the buttons' numbers mean nothing, so each is just a button.
  const special = mapping === "standard" ? [START, UP, DOWN, LEFT, RIGHT] : [];
  const specially = (index: number) => Number(special.includes(index) && pressed(index));
  const cross = { x: specially(RIGHT) - specially(LEFT), y: specially(UP) - specially(DOWN) };
  return {
    primary: PRIMARY.some(pressed),
    secondary: buttons.some((_, i) => pressed(i) && !PRIMARY.includes(i) && !special.includes(i)),
    leftStick: cross.x || cross.y ? cross : stick(axes[0], axes[1]),
    rightStick: stick(axes[2], axes[3]),
    start: specially(START) === 1,
  };
}
