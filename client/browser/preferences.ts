/** What belongs to this device, not to the player. */

import { computed, effect, signal } from "@preact/signals";
import type { DeviceKind } from "../../shared/sim/controls.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { attempt } from "./optional.ts";
import { browserStorage, tabStorage } from "./storage.ts";
import { stored } from "./stored.ts";

const IN_HAND_KEY = "fieldhouse.inHand";
const PLAYED_KEY = "fieldhouse.played.";

/** A game's tests load this module, by way of `fieldhouse/view`, with no page to ask. */
function query(media: string): MediaQueryList | undefined {
  return attempt(() => matchMedia(media));
}

export const muted = stored("muted", (kept) => kept === true);

/** In percent. */
export const volume = stored(
  "volume",
  (kept) => typeof kept === "number" && kept >= 0 && kept <= 100 ? kept : 100,
);

/** The level of the bots in a room that this device makes. */
export const botLevel = stored(
  "bots",
  (kept) => BOT_LEVELS.find((level) => level === kept) ?? "easy",
);

/** What this kind of device is played with, failing a gamepad. */
export const OWN_DEVICE = query("(pointer: coarse)")?.matches ? "touch" : "keyboard";

/** What the player touched last, which chooses the hints. A gamepad stays in hand between pages. */
export const lastDevice = signal<DeviceKind>(
  tabStorage.get(IN_HAND_KEY) === "gamepad" ? "gamepad" : OWN_DEVICE,
);
effect(() => tabStorage.set(IN_HAND_KEY, lastDevice.value));

export const MOTIONS = ["system", "reduced", "full"] as const;
export const motion = stored("motion", (kept) => MOTIONS.find((one) => one === kept) ?? "system");

const systemQuery = query("(prefers-reduced-motion: reduce)");
const systemReduces = signal(systemQuery?.matches ?? false);
systemQuery?.addEventListener("change", ({ matches }) => systemReduces.value = matches);

/** Style sheets have it as `:root[data-motion="reduced"]`. */
export const reducedMotion = computed(() =>
  motion.value === "system" ? systemReduces.value : motion.value === "reduced"
);

effect(() => {
  globalThis.document?.documentElement.setAttribute(
    "data-motion",
    reducedMotion.value ? "reduced" : "full",
  );
});

export function hasPlayed(gameId: string): boolean {
  return browserStorage.get(PLAYED_KEY + gameId) === "true";
}

export function notePlayed(gameId: string): void {
  browserStorage.set(PLAYED_KEY + gameId, "true");
}
