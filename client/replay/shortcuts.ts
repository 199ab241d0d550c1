import type { Transport } from "./transport.ts";

const SKIP_SECONDS = 5;

const ACTIONS: Record<string, (transport: Transport) => void> = {
  " ": (transport) => transport.toggle(),
  "k": (transport) => transport.toggle(),
  "arrowleft": (transport) => transport.skip(-SKIP_SECONDS),
  "arrowright": (transport) => transport.skip(SKIP_SECONDS),
  "arrowup": (transport) => transport.changeSpeed(1),
  "arrowdown": (transport) => transport.changeSpeed(-1),
  ",": (transport) => transport.stepFrame(-1),
  ".": (transport) => transport.stepFrame(1),
  "p": (transport) => transport.previousHighlight(),
  "n": (transport) => transport.nextHighlight(),
  "home": (transport) => transport.seek(0),
  "end": (transport) => transport.seek(transport.ticks),
};

/** Listens to the keyboard until the function that it returns is called. */
export function watchShortcuts(transport: Transport): () => void {
  function onKey(event: KeyboardEvent): void {
    const action = ACTIONS[event.key.toLowerCase()];
    // Space presses a button that has the focus, and a list or a text field keeps all its keys.
    const takers = `select, input[type="text"]${event.key === " " ? ", button" : ""}`;
    const isTaken = (event.target as Element).closest(takers) !== null;
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(transport);
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
