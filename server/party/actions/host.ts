/** What only the host may do. */

import { FORMER_PLAYER } from "../../../shared/protocol/profile.ts";
import { putOut } from "../devices.ts";
import { hasRoomOn, lineupOf } from "../lineup.ts";
import { startMatch } from "../match-flow.ts";
import { namePerson, playersIn } from "../names.ts";
import { findPerson, peopleAt } from "../queries.ts";
import type { HostAction } from "./action.ts";
import { isHost, isHostChoosing, type Rules } from "./rule.ts";

export const HOST_RULES: Rules<HostAction> = {
  setOption: {
    isAllowed: isHostChoosing,
    apply(party, _host, { option, choice }) {
      party.options = { ...party.options, [option]: choice };
    },
  },
  setBotLevel: {
    isAllowed: isHostChoosing,
    apply(party, _host, { level }) {
      party.botLevel = level;
    },
  },
  addBot: {
    isAllowed: (party, person, { side }) => isHostChoosing(party, person) && hasRoomOn(party, side),
    apply(party, _host, { side, level }) {
      party.bots.push({ id: ++party.lastId, side, level });
    },
  },
  removeBot: {
    isAllowed: isHostChoosing,
    apply(party, _host, { id }) {
      party.bots = party.bots.filter((bot) => bot.id !== id);
    },
  },
  remove: {
    isAllowed: (party, person, { personId }) =>
      personId === person.id || (isHost(party, person) && !!findPerson(party, personId)),
    apply(party, by, { personId }, effects) {
      const { playerId, deviceId } = findPerson(party, personId)!;
      // A player's guests go with them, or the player would stay on at the same keyboard.
      const ids = playerId === null ? [personId] : peopleAt(party, deviceId).map(({ id }) => id);
      const isThrownOut = !ids.includes(by.id);
      party.people = party.people.filter(({ id }) => !ids.includes(id));
      if (isThrownOut) ids.forEach((id) => namePerson(party, id, FORMER_PLAYER));
      if (playerId === null) return;

      if (isThrownOut) party.barred.push(playerId);
      const message = isThrownOut
        ? "The host has removed you from this room."
        : "You have left the room.";
      putOut(party, deviceId, effects, { reason: "removed", message });
    },
  },
  setRoom: {
    isAllowed: isHost,
    apply(party, _host, { setting, value }) {
      if (setting === "locked") party.lockedIn = value ? party.lockedIn ?? playersIn(party) : null;
      else party[setting] = value;
      // The home page shows the code of a listed room.
      if (setting === "codeHidden" && value) party.listed = false;
      if (setting === "listed" && value) party.codeHidden = false;
    },
  },
  start: {
    isAllowed: (party, person) =>
      isHostChoosing(party, person) && lineupOf(party).some((place) => place.person),
    apply: (party, _host, _action, effects) => startMatch(party, effects),
  },
};
