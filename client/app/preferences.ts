/** What belongs to this device, not to the player. */

import { effect, signal } from "@preact/signals";
import type { DeviceKind } from "../../shared/sim/controls.ts";

const MUTED_KEY = "fieldhouse.muted";
const PLAYED_KEY = "fieldhouse.played.";

export const muted = signal(localStorage.getItem(MUTED_KEY) === "true");
effect(() => localStorage.setItem(MUTED_KEY, String(muted.value)));

/** What the player touched last, which chooses the hints. */
export const lastDevice = signal<DeviceKind>(
  matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard",
);

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function hasPlayed(gameId: string): boolean {
  return localStorage.getItem(PLAYED_KEY + gameId) === "true";
}

export function notePlayed(gameId: string): void {
  localStorage.setItem(PLAYED_KEY + gameId, "true");
}
