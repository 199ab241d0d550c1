/** The tiles that lead from a home page to the pages that several of them offer. */

import { portrait } from "../../shared/art/portrait.ts";
import { lineupOf, optionsOf } from "../party/lineup.ts";
import { gameOf, hostOf, isInMatch, seatOf } from "../party/queries.ts";
import { type Button, button } from "../scenes/scene.ts";
import { ICONS } from "./icons.ts";
import { doing, type Menu, opening, type Page } from "./menu.ts";

/** Someone's side in the match under way, or else in the next one; null if they sit it out. */
export function sideOf({ party, me }: Menu): number | null {
  if (isInMatch(party)) return party.match?.setup.sides[seatOf(party, me)] ?? null;
  return lineupOf(party).find((place) => place.person === me)?.side ?? null;
}

export function characterLink(menu: Menu): Button {
  const { name, character } = menu.me;
  return button({
    label: name,
    detail: "Name and look",
    picture: portrait(character, sideOf(menu)),
    key: "character",
    ...opening(menu, { name: "character", part: "body", nameBefore: name, nameNow: name }),
  });
}

export function settingsLink(menu: Menu): Button {
  return button({
    label: "Settings",
    picture: ICONS.settings,
    key: "settings",
    ...opening(menu, { name: "settings" }),
  });
}

export function hostLink(menu: Menu): Button {
  return button({
    label: "Host options",
    picture: ICONS.host,
    key: "host",
    visible: hostOf(menu.party) === menu.me,
    ...opening(menu, { name: "host" }),
  });
}

/** For an option that the host sets. */
export function optionLink(menu: Menu, option: string, backTo?: Page): Button {
  const { label, choices } = gameOf(menu.party).card.options[option];
  const chosen = optionsOf(menu.party)[option];
  return button({
    label,
    detail: choices.find(({ id }) => id === chosen)?.label,
    picture: ICONS.option,
    key: `option ${option}`,
    visible: hostOf(menu.party) === menu.me,
    ...opening(menu, { name: "option", option, backTo }),
  });
}

/** A guest at someone else's keyboard has no page of their own to close. */
export function guestExit(menu: Menu): Button {
  const { id, playerId } = menu.me;
  const hasPoints = menu.party.cup?.entrants.some((one) => one.id === id && one.points > 0);
  return button({
    label: "Leave",
    picture: ICONS.leave,
    key: "leave",
    visible: playerId === null,
    ...(hasPoints
      ? opening(menu, { name: "leaveCup" })
      : doing(menu, { type: "remove", personId: id })),
  });
}

export function moreButton(menu: Menu): Button {
  return button({ label: "More", ...opening(menu, { name: "more" }) });
}
