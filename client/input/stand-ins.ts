import type { ControlMode, Pad, Stick } from "../../shared/sim/controls.ts";
import { clamp } from "../../shared/sim/maths.ts";

/**
 * A pad's `lean`, from whatever its player has. `pad.lean` comes in as the sensor's alone. Only the
 * zone that turns into a drag with no tilt takes the thumb, so the others stay free for taps.
 */
export function leanOrStandIn(pad: Pad, { zones }: ControlMode): Stick {
  const { stick, tilt, device, pointers } = pad;
  if (stick.x !== 0 || stick.y !== 0) return stick;
  // A tablet that stands behind a keyboard gives tilt too, and nobody means it.
  if (tilt !== null && device === "touch") return pad.lean;

  const zone = zones.find((each) => (each.withoutTilt ?? each).gesture === "drag");
  const area = zone?.area ?? "all";
  const thumb = pointers.find(({ half, lifted }) => !lifted && (area === "all" || area === half));
  return thumb ? { x: clamp(thumb.dx, -1, 1), y: clamp(thumb.dy, -1, 1) } : stick;
}
