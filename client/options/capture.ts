import { isAnalog, isGamepad, type Slot } from "../input/bindings.ts";
import { interceptMenus } from "../input/menus.ts";

/** Someone with only a gamepad has no button to cancel with, since any might be the one meant. */
const GAMEPAD_WAIT_MS = 6000;

/**
 * Keeps the keys, buttons or sticks that `slot` can have from the page and gives them to `onCode`, until `signal`
 * aborts. Escape, Tab or a click calls `onCancel`.
 */
export function capture(
  slot: Slot,
  onCode: (code: string) => void,
  onCancel: () => void,
  signal: AbortSignal,
): void {
  const { part } = slot;
  addEventListener("keydown", (event) => {
    if (event.code === "Tab") return onCancel();
    event.preventDefault();
    event.stopImmediatePropagation();
    // Firefox clicks the focused button when Space comes up, whatever became of its going down.
    addEventListener("keyup", (up) => up.preventDefault(), { once: true });
    if (event.code === "Escape") onCancel();
    else if (!isGamepad(part) && !event.repeat) onCode(event.code);
  }, { capture: true, signal });
  addEventListener("pointerdown", onCancel, { signal });

  interceptMenus(({ button, flick }) => {
    if (flick && isAnalog(slot)) onCode(flick);
    if (button === undefined) return true;
    if (isGamepad(part) && !isAnalog(slot)) onCode(button);
    else onCancel();
    return true;
  }, signal);
  if (isGamepad(part)) {
    const timer = setTimeout(onCancel, GAMEPAD_WAIT_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
