import { TICK_MS } from "../../shared/sim/time.ts";
import { type Device, isConnected, type Party, screenOf } from "./party.ts";

/**
 * How many ticks ahead of the server a device's screen must run: far enough for its own samples,
 * and for those of each of its phones, whose players see the picture late by the TV's lag.
 */
export function sharedLead(party: Party, device: Device): number {
  const screen = screenOf(party, device);
  const needs = party.devices
    .filter((other) =>
      isConnected(other) && (other === device || screenOf(party, other) === screen)
    )
    .map(({ lead, role, settings }) =>
      lead + (role === "phone" ? settings.screenLagMs / TICK_MS : 0)
    );
  return Math.max(...needs);
}
