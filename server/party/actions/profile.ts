/** What a person changes about themselves. A player's changes outlast the room. */

import type { Profile } from "../../../shared/protocol/profile.ts";
import type { Effect } from "../events.ts";
import { namePerson } from "../names.ts";
import type { Person } from "../party.ts";
import { deviceOf } from "../queries.ts";
import type { ProfileAction } from "./action.ts";
import type { Rules } from "./rule.ts";

function remember({ playerId }: Person, changes: Partial<Profile>, effects: Effect[]): void {
  if (playerId) effects.push({ type: "updatePlayer", playerId, changes });
}

export const PROFILE_RULES: Rules<ProfileAction> = {
  rename: {
    isAllowed: () => true,
    apply(party, person, { name }, effects) {
      namePerson(party, person.id, name);
      remember(person, { name }, effects);
    },
  },
  dress: {
    isAllowed: () => true,
    apply(_party, person, { character }, effects) {
      person.character = character;
      remember(person, { character }, effects);
    },
  },
  configure: {
    isAllowed: () => true,
    apply(party, person, { settings }, effects) {
      const device = deviceOf(party, person);
      device.settings = { ...device.settings, ...settings };
      remember(person, { settings: device.settings }, effects);
    },
  },
  recentre: {
    isPassing: true,
    isAllowed: (party, person) => deviceOf(party, person).role !== "screen",
    apply(_party, { deviceId }, _action, effects) {
      effects.push({ type: "recentre", deviceId });
    },
  },
};
