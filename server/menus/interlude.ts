/** The menus of someone who is not playing just now, though a match may be under way. */

import { portrait } from "../../shared/art/portrait.ts";
import type { Pause } from "../../shared/protocol/party-view.ts";
import { isAllowed } from "../party/actions/rules.ts";
import { findPerson, hostOf, isInMatch, pauseOf, seatOf } from "../party/queries.ts";
import { footer, namesOf, SHORT_BODY, status, title } from "../scenes/page-parts.ts";
import {
  type Button,
  button,
  image,
  type List,
  list,
  type Scene,
  scene,
  text,
} from "../scenes/scene.ts";
import { ICONS } from "./icons.ts";
import { characterLink, guestExit, hostLink, settingsLink, sideOf } from "./links.ts";
import { doing, HOME, type Menu, opening } from "./menu.ts";

/** The ways to the other pages. The host may also end a match that is paused. */
export function links(menu: Menu): List {
  const { party, me } = menu;
  const abandon = button({
    label: "End match",
    picture: ICONS.leave,
    key: "abandon",
    visible: pauseOf(party) !== null && hostOf(party) === me,
    ...opening(menu, { name: "abandon" }),
  });
  const items = [
    characterLink(menu),
    settingsLink(menu),
    hostLink(menu),
    isInMatch(party) ? abandon : guestExit(menu),
  ]
    .filter((tile) => tile.visible);
  const columns = items.length === 3 ? 3 : 2;
  const uprightColumns = items.length > 3 ? 2 : 1;
  return list({ at: SHORT_BODY, label: "Meanwhile", items, columns, uprightColumns });
}

export function waitingMenu(menu: Menu): Scene {
  const { cup } = menu.party;
  return scene("Waiting", {
    title: title(cup ? "Paused" : "You're up next"),
    status: status(
      cup
        ? "The cup goes on when this match does."
        : "A match is under way. Watch it, and play the next one.",
    ),
    links: links(menu),
  });
}

export function gatheringMenu(menu: Menu): Scene {
  return scene("Match found", {
    title: title("Match found"),
    status: status("It starts as soon as everyone has arrived."),
    links: links(menu),
  });
}

export function lostScreenMenu(menu: Menu): Scene {
  const { code, codeHidden } = menu.party;
  const how = codeHidden ? "the room's link, since its code is hidden." : "this code:";
  const meanwhile = links(menu);
  if (!codeHidden) meanwhile.at = [50, 530, 1820, 520];
  return scene("Screen lost", {
    title: title("Screen lost"),
    status: status(`The TV is offline. Join on it, or on any other screen, with ${how}`),
    code: text({
      at: [50, 260, 1820, 260],
      text: codeHidden ? "" : code,
      style: "code",
      visible: !codeHidden,
    }),
    links: meanwhile,
  });
}

export function pauseMenu(menu: Menu, pause: Pause): Scene {
  const asked = pause.reason === "asked";
  return scene("Paused", {
    title: title("Paused"),
    status: status(asked ? whoAsked(menu, pause) : whoIsMissing(menu, pause)),
    links: links(menu),
    ...(asked ? footer(button({ label: "Resume", ...doing(menu, { type: "resume" }) })) : footer(
      // The primary button is the one that can be taken back: the bot gives way to its owner.
      button({ label: "Play on with a bot", ...doing(menu, { type: "coverWithBot" }) }),
      claimWin(menu),
    )),
  });
}

function claimWin(menu: Menu): Button {
  const visible = isAllowed(menu.party, menu.me, { type: "claimWin" });
  return button({ label: "Take the win", visible, ...doing(menu, { type: "claimWin" }) });
}

function namesAt({ party }: Menu, seats: readonly number[]): string {
  const taken = party.match!.seats.filter((_, seat) => seats.includes(seat));
  return namesOf(taken.map((seat) => findPerson(party, seat.personId) ?? seat));
}

function whoAsked(menu: Menu, { seats, secondsLeft }: Pause): string {
  if (seats.includes(seatOf(menu.party, menu.me))) return "You paused the match.";
  const wait = secondsLeft > 0 ? ` You can resume it in ${secondsLeft} s.` : "";
  return `${namesAt(menu, seats)} paused the match.${wait}`;
}

function whoIsMissing(menu: Menu, { reason, seats, secondsLeft }: Pause): string {
  const lost = `${namesAt(menu, seats)} lost ${
    reason === "screen" ? "their screen" : "connection"
  }`;
  if (secondsLeft > 0) return `${lost}. Waiting ${secondsLeft} s for them.`;
  return `${namesAt(menu, seats)} ${seats.length > 1 ? "have" : "has"} not come back.`;
}

export function abandonMenu(menu: Menu): Scene {
  return scene("End the match?", {
    title: title("End the match?"),
    status: status(
      menu.party.cup
        ? "Nobody scores, and this heat is played again."
        : "Everyone goes back to the lobby, and nobody wins.",
    ),
    picture: image({
      at: [660, 280, 600, 570],
      label: "Your character, looking sad",
      picture: portrait(menu.me.character, sideOf(menu), "sad"),
    }),
    ...footer(
      button({ label: "Keep playing", back: true, ...opening(menu, HOME) }),
      button({ label: "End it", ...doing(menu, { type: "toLobby" }) }),
    ),
  });
}
