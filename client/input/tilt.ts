import { signal } from "@preact/signals";
import { leanOf, tiltFrom } from "./lean.ts";

export type TiltStatus = "on" | "insecure" | "unasked" | "refused" | "absent";

/** iOS gives tilt only once this has been called inside a tap. */
const askingEvent = globalThis.DeviceOrientationEvent as unknown as
  | { requestPermission?(): Promise<PermissionState> }
  | undefined;

export class Tilt {
  readonly status = signal<TiltStatus>(
    !isSecureContext ? "insecure" : askingEvent?.requestPermission ? "unasked" : "absent",
  );
  #lean = 0;
  #centre = 0;

  constructor(onChange: () => void, signal: AbortSignal) {
    addEventListener("deviceorientation", ({ beta, gamma }) => {
      if (beta === null || gamma === null) return;
      this.status.value = "on";
      this.#lean = leanOf(beta, gamma, screen.orientation.angle);
      onChange();
    }, { signal });
    screen.orientation.addEventListener("change", () => this.#centre = 0, { signal });
  }

  /** Call it from a tap. */
  async ask(): Promise<void> {
    if (this.status.peek() !== "unasked") return;
    const answer = await askingEvent!.requestPermission!().catch(() => "prompt");
    if (this.status.peek() === "on" || answer === "prompt") return;
    this.status.value = answer === "granted" ? "absent" : "refused";
  }

  recentre(): void {
    this.#centre = this.#lean;
  }

  read(sensitivity: number): number | null {
    return this.status.peek() === "on" ? tiltFrom(this.#lean - this.#centre, sensitivity) : null;
  }
}
