import type { Effect } from "../events.ts";
import type { Party, Person } from "../party.ts";
import { hostOf, isChoosing } from "../queries.ts";
import type { Action } from "./action.ts";

/** When one kind of action is allowed, and what it does. */
export interface Rule<Of extends Action> {
  isAllowed(party: Party, person: Person, action: Of): boolean;
  apply(party: Party, person: Person, action: Of, effects: Effect[]): void;
  /** It only has effects, and leaves the party as it was. */
  isPassing?: boolean;
}

export type Rules<Of extends Action> = { [Type in Of["type"]]: Rule<Of & { type: Type }> };

export function isHost(party: Party, person: Person): boolean {
  return hostOf(party) === person;
}

export function isHostChoosing(party: Party, person: Person): boolean {
  return isHost(party, person) && isChoosing(party);
}
