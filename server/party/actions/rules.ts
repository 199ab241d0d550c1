/** Looks up an action's rule: for a menu to ask whether it is allowed, and for the party to act. */

import type { Effect } from "../events.ts";
import type { Party, Person } from "../party.ts";
import { findPerson, isInPlay, peopleAt, seatOf } from "../queries.ts";
import type { Action } from "./action.ts";
import { CUP_RULES } from "./cup.ts";
import { HOST_RULES } from "./host.ts";
import { LOBBY_RULES } from "./lobby.ts";
import { MATCH_RULES } from "./match.ts";
import { PROFILE_RULES } from "./profile.ts";
import type { Rule, Rules } from "./rule.ts";

const RULES: Rules<Action> = {
  ...PROFILE_RULES,
  ...LOBBY_RULES,
  ...HOST_RULES,
  ...MATCH_RULES,
  ...CUP_RULES,
};

function ruleFor(action: Action): Rule<Action> {
  return RULES[action.type];
}

export function isAllowed(party: Party, person: Person, action: Action): boolean {
  return ruleFor(action).isAllowed(party, person, action);
}

/** Returns whether the party may have changed. */
export function act(party: Party, personId: number, action: Action, effects: Effect[]): boolean {
  const [person, rule] = [findPerson(party, personId), ruleFor(action)];
  if (!person || !rule.isAllowed(party, person, action)) return false;
  rule.apply(party, person, action, effects);
  return !rule.isPassing;
}

/** A key or button that belongs to a whole device acts for the first person there who may. */
export function actFrom(
  party: Party,
  deviceId: number,
  action: Action,
  effects: Effect[],
): boolean {
  const people = peopleAt(party, deviceId);
  const actor = people.find((person) => isAllowed(party, person, action));
  if (actor) return act(party, actor.id, action, effects);
  const isPlaying = isInPlay(party) && people.some((person) => seatOf(party, person) >= 0);
  if (action.type === "pause" && isPlaying) {
    effects.push({
      type: "notify",
      deviceId,
      text: "You have used all your pauses in this match.",
    });
  }
  return false;
}
