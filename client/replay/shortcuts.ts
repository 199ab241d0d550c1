import { isShortcut } from "../input/events.ts";
import type { Transport } from "./transport.ts";

const SKIP_SECONDS = 5;

/** By position, as in a match, so that a layout with no Latin letters has them too. */
const ACTIONS: Record<string, (transport: Transport) => void> = {
  Space: (transport) => transport.toggle(),
  KeyK: (transport) => transport.toggle(),
  ArrowLeft: (transport) => transport.skip(-SKIP_SECONDS),
  ArrowRight: (transport) => transport.skip(SKIP_SECONDS),
  ArrowUp: (transport) => transport.changeSpeed(1),
  ArrowDown: (transport) => transport.changeSpeed(-1),
  Comma: (transport) => transport.stepFrame(-1),
  Period: (transport) => transport.stepFrame(1),
  KeyP: (transport) => transport.previousHighlight(),
  KeyN: (transport) => transport.nextHighlight(),
  Home: (transport) => transport.seek(0),
  End: (transport) => transport.seek(transport.ticks),
};

/** Listens to the keyboard until the function that it returns is called. */
export function watchShortcuts(transport: Transport): () => void {
  function onKey(event: KeyboardEvent): void {
    const action = ACTIONS[event.code];
    // Space presses a button that has the focus, and a list or a text field keeps all its keys.
    const takers = `select, input[type="text"]${event.code === "Space" ? ", button" : ""}`;
    const isTaken = (event.target as Element).closest(takers) !== null;
    if (!action || isTaken || isShortcut(event)) return;
    event.preventDefault();
    action(transport);
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
