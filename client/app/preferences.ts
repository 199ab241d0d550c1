/** What belongs to this device, not to the player. */

import { effect, signal } from "@preact/signals";
import type { DeviceKind } from "../../shared/sim/controls.ts";
import { BOT_LEVELS, type BotLevel } from "../../shared/sim/game.ts";

const BOT_KEY = "fieldhouse.bots";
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

/** The level of the bots in a room that this device makes. */
export const botLevel = signal<BotLevel>(
  BOT_LEVELS.find((level) => level === localStorage.getItem(BOT_KEY)) ?? "easy",
);
effect(() => localStorage.setItem(BOT_KEY, botLevel.value));
