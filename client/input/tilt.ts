import { signal } from "@preact/signals";
import type { Stick } from "../../shared/sim/controls.ts";
import { attempt, attemptAsync } from "../browser/optional.ts";
import { type Attitude, attitudeOf, leanFrom } from "./lean.ts";

export type TiltStatus = "on" | "insecure" | "unasked" | "refused" | "absent";

/** iOS gives tilt only once this has been called inside a tap. */
const askingEvent = globalThis.DeviceOrientationEvent as unknown as
  | { requestPermission?(): Promise<PermissionState> }
  | undefined;

/**
 * How far the picture is turned from the frame that `beta` and `gamma` are given in, in degrees.
 * An iPad counts `screen.orientation` from landscape, so the older `orientation` comes first.
 */
function screenAngle(): number {
  return attempt(() => globalThis.orientation ?? screen.orientation.angle) ?? 0;
}

export class Tilt {
  readonly status = signal<TiltStatus>(
    !isSecureContext ? "insecure" : askingEvent?.requestPermission ? "unasked" : "absent",
  );
  #held: Attitude | null = null;
  #angle = screenAngle();
  #isAsking = false;
  /** The pitch at which the phone was held when play last began. */
  #restingPitch = 0;
  /** What the player has said is level, if they have. */
  #chosen: Attitude | null = null;

  constructor(onChange: () => void, signal: AbortSignal) {
    addEventListener("deviceorientation", ({ beta, gamma }) => {
      if (beta === null || gamma === null) return;
      const isFirst = this.#held === null;
      const angle = screenAngle();
      if (angle !== this.#angle) this.#chosen = null;
      this.#angle = angle;
      this.#held = attitudeOf(beta, gamma, angle);
      if (isFirst) this.settle();
      this.status.value = "on";
      onChange();
    }, { signal });
  }

  /** Call it from a tap. */
  async ask(): Promise<void> {
    if (this.status.peek() !== "unasked" || this.#isAsking) return;
    this.#isAsking = true;
    const answer = await attemptAsync(() => askingEvent!.requestPermission!()) ?? "prompt";
    this.#isAsking = false;
    if (this.status.peek() === "on" || answer === "prompt") return;
    this.status.value = answer === "granted" ? "absent" : "refused";
  }

  /** Nobody holds a phone flat, so forward and back are measured from how it is held now. */
  settle(): void {
    if (this.#held) this.#restingPitch = this.#held.pitch;
  }

  /** Both axes are measured from here, until the screen is turned. */
  recentre(): void {
    this.#chosen = this.#held;
    this.settle();
  }

  read(sensitivity: number): Stick | null {
    const level = this.#chosen ?? { dip: 0, pitch: this.#restingPitch };
    return this.#held && leanFrom(this.#held, level, sensitivity);
  }
}
