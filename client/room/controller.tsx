import type { JSX } from "preact";
import type { ControlMode, Zone } from "../../shared/sim/controls.ts";
import { findListing } from "../games/registry.ts";
import { nameControls } from "../input/names.ts";
import { REACH_PX } from "../input/pointers.ts";
import type { RoomProps } from "./parts/props.ts";
import { usePolled } from "./use-polled.ts";

/** Strokes in a 48 × 48 box. */
const GESTURES: Record<Zone["gesture"], string> = {
  tap: "M24 17a7 7 0 1 0 .01 0M24 6a18 18 0 1 0 .01 0",
  swipe: "M12 36a3 3 0 1 0 .01 0M18 32 39 11m-13-1h14v14",
  stick: "M24 19a5 5 0 1 0 .01 0M24 6a18 18 0 0 1 0 36m5 3-6-3 5-4",
  drag: "M24 18a6 6 0 1 0 .01 0M11 17l-7 7 7 7M37 17l7 7-7 7",
};

export function controlMode({ client, inputRouter }: RoomProps): ControlMode {
  const { modes } = findListing(client.match.value!.game)!.card.controls;
  return modes[inputRouter.mode.value ?? ""] ?? Object.values(modes)[0];
}

/** A ring where each finger came down, and a dot where it is now. */
function Fingers({ inputRouter }: RoomProps): JSX.Element {
  const { pointers } = inputRouter.devices;
  usePolled(() => JSON.stringify(pointers.contacts));
  return (
    <svg class="fingers" aria-hidden="true">
      {pointers.contacts.map(({ id, from, at }) => (
        <g key={id}>
          <circle cx={from.x} cy={from.y} r={REACH_PX} />
          <circle cx={at.x} cy={at.y} r={REACH_PX / 2} />
        </g>
      ))}
    </svg>
  );
}

/** The whole surface takes touches; the zones only say what each part of it does. */
export function Controller(props: RoomProps): JSX.Element {
  const { zones, hints } = controlMode(props);
  const tilts = props.inputRouter.devices.tilt.status.value === "on";
  return (
    <div class="controller" data-controls data-mirrored={props.welcome.settings.leftHanded}>
      <div class="zones">
        {zones.map((zone) => {
          const { gesture, label } = !tilts && zone.withoutTilt || zone;
          return (
            <div class="zone" key={zone.area} data-area={zone.area}>
              <svg viewBox="0 0 48 48" aria-hidden="true">
                <path d={GESTURES[gesture]} />
              </svg>
              {label}
            </div>
          );
        })}
      </div>
      <p>{nameControls(hints.touch)}</p>
      <Fingers {...props} />
    </div>
  );
}
