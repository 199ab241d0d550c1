import { TICKS_PER_SECOND } from "../../shared/sim/time.ts";
import type { RoomClient } from "../net/room-client.ts";

const GO_SECONDS = 0.5;

/** "3", "2", "1" and "Go!" before play, and null at any other time. */
export function countdownOf(client: RoomClient): string | null {
  const clock = client.clock.peek();
  if (clock?.showing !== "countdown" || clock.holdUntil === null) return null;
  const seconds = (clock.holdUntil - client.serverTick()) / TICKS_PER_SECOND;
  if (seconds > 0) return String(Math.min(Math.ceil(seconds), 3));
  return seconds > -GO_SECONDS ? "Go!" : null;
}
