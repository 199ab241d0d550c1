import type { JSX } from "preact";
import { nameControls } from "../input/names.ts";
import type { RoomProps } from "./parts/props.ts";

/** Asks whether a press was meant to join the cup. It covers nothing, and needs no answer. */
export function JoinPrompt({ inputRouter: { joining } }: RoomProps): JSX.Element | null {
  const asking = joining.asking.value;
  if (!asking) return null;
  const device = asking.gamepad === null ? "keyboard" : "gamepad";
  return (
    <div class="prompt" role="alert">
      <p>{nameControls(`Join the cup on this ${device}? Press {primary} again.`, device)}</p>
      <button type="button" class="button" onClick={() => joining.join(asking.gamepad)}>
        Join
      </button>
      <button type="button" class="button" onClick={() => joining.cancel()}>Not now</button>
    </div>
  );
}
