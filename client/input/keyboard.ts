import { holderOf, type KeyboardPart } from "./bindings.ts";
import { type DeviceState, readDeviceState } from "./device-state.ts";
import { isActivation, isShortcut } from "./events.ts";
import { sharedKeyboard } from "./names.ts";
import { bindings } from "./stored-bindings.ts";

/** Whether a key is meant for the focused control: anything in a field, or a press of a button. */
function isForControl(event: KeyboardEvent): boolean {
  const { target } = event;
  const controls = isActivation(event)
    ? "input, select, textarea, button, a, summary"
    : "input, select, textarea";
  return target instanceof Element &&
    (target.matches(controls) || !!target.closest(".tuning, dialog"));
}

export class Keyboard {
  #down = new Set<string>();

  /** `onChange` is told when the key moved, which on a busy page is well before it is heard of. */
  constructor(onChange: (atMs: number) => void, signal: AbortSignal) {
    addEventListener("keydown", (event) => {
      const bound = holderOf(bindings.peek(), sharedKeyboard.peek() ? "left" : "whole", event.code);
      if (!bound || isShortcut(event) || isForControl(event)) return;
      event.preventDefault();
      if (event.repeat) return;
      this.#down.add(event.code);
      onChange(event.timeStamp);
    }, { signal });
    addEventListener("keyup", ({ code, key, timeStamp }) => {
      // A Mac does not report the keys that come up while Command is down.
      if (key === "Meta") this.releaseAll();
      this.#down.delete(code);
      onChange(timeStamp);
    }, { signal });
  }

  releaseAll(): void {
    this.#down.clear();
  }

  read(part: KeyboardPart): DeviceState {
    return readDeviceState(bindings.peek()[part], (code) => this.#down.has(code));
  }
}
