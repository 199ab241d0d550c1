import type { JSX } from "preact";
import { lastDevice } from "../browser/preferences.ts";
import { findListing } from "../games/registry.ts";
import type { RoomProps } from "./parts/props.ts";

const REASONS = {
  insecure: "Tilt needs HTTPS, so drag to move. The host can run: npm run start:https",
  refused: "Tilt was refused, so drag to move. Reopen the browser to be asked again.",
  absent: "This device gives no tilt, so drag to move.",
};

/** For a game played by tilt: asks for it, or says why there is none and how to get it. */
export function TiltNote({ inputRouter, party }: RoomProps): JSX.Element | null {
  const { tilt } = inputRouter.devices;
  const status = tilt.status.value;
  const wanted = findListing(party.game)!.card.controls.tilt && lastDevice.value === "touch";
  if (!wanted || status === "on") return null;
  if (status !== "unasked") return <p class="tilt-note">{REASONS[status]}</p>;
  return (
    <button type="button" class="button primary" onClick={() => tilt.ask()}>
      Allow tilt
    </button>
  );
}
