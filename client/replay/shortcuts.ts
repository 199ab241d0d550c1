import { isShortcut } from "../input/events.ts";
import type { Playhead } from "./playhead.ts";

const SKIP_SECONDS = 5;

/** By position, as in a match, so that a layout with no Latin letters has them too. */
const ACTIONS: Record<string, (playhead: Playhead) => void> = {
  Space: (playhead) => playhead.toggle(),
  KeyK: (playhead) => playhead.toggle(),
  ArrowLeft: (playhead) => playhead.skip(-SKIP_SECONDS),
  ArrowRight: (playhead) => playhead.skip(SKIP_SECONDS),
  ArrowUp: (playhead) => playhead.changeSpeed(1),
  ArrowDown: (playhead) => playhead.changeSpeed(-1),
  Comma: (playhead) => playhead.stepTick(-1),
  Period: (playhead) => playhead.stepTick(1),
  KeyP: (playhead) => playhead.previousHighlight(),
  KeyN: (playhead) => playhead.nextHighlight(),
  Home: (playhead) => playhead.seek(0),
  End: (playhead) => playhead.seek(playhead.ticks),
};

/** Listens to the keyboard until the function that it returns is called. */
export function watchShortcuts(playhead: Playhead): () => void {
  function onKey(event: KeyboardEvent): void {
    const action = ACTIONS[event.code];
    // Space presses a button that has the focus, and a list or a text field keeps all its keys.
    const takers = `select, input[type="text"]${event.code === "Space" ? ", button" : ""}`;
    const isTaken = (event.target as Element).closest(takers) !== null;
    if (!action || isTaken || isShortcut(event)) return;
    event.preventDefault();
    action(playhead);
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
