import { changesIn, findTuningFault, type TuningValues } from "../../shared/sim/tuning.ts";
import type { Effect } from "./events.ts";
import type { Party } from "./party.ts";
import { deviceOf, gameOf, hostOf, isInMatch, screenOf } from "./queries.ts";

/** The host tunes from their own device, or from the TV that their phone belongs to. */
function mayTune(party: Party, deviceId: number): boolean {
  const host = hostOf(party);
  if (!host) return false;
  return host.deviceId === deviceId || screenOf(party, deviceOf(party, host))?.id === deviceId;
}

/** `changes` are all the values that differ from the defaults. Returns whether they were taken. */
export function tune(
  party: Party,
  deviceId: number,
  changes: Record<string, unknown>,
  effects: Effect[],
): boolean {
  const table = gameOf(party).tuning;
  const fault = mayTune(party, deviceId)
    ? findTuningFault(table, changes)
    : "Only the host of a private room can tune the game.";
  if (fault) {
    effects.push({ type: "notify", deviceId, text: fault });
    return false;
  }
  party.tuning = changesIn(table, changes as TuningValues);
  if (isInMatch(party)) effects.push({ type: "retune", tuning: party.tuning });
  return true;
}
