import { SIDES } from "../../shared/art/sides.ts";
import { TROPHY } from "../../shared/art/trophy.ts";
import { MODE } from "../../shared/sim/card.ts";
import { isAllowed } from "../party/actions/rules.ts";
import { optionsOf, seatingOf } from "../party/lineup.ts";
import { expectedPeople, gameOf, hostOf, presentPeople } from "../party/queries.ts";
import { columnsFor, footer, namesOf, SHORT_BODY, status, title } from "../scenes/page-parts.ts";
import { type Button, button, list, type Scene, scene } from "../scenes/scene.ts";
import { ICONS } from "./icons.ts";
import { characterLink, guestExit, hostLink, optionLink, settingsLink, sideOf } from "./links.ts";
import { doing, type Menu, opening } from "./menu.ts";

export function lobbyMenu(menu: Menu): Scene {
  const { party, me } = menu;
  const tiles = [
    characterLink(menu),
    gameLink(menu),
    ...modeLinks(menu),
    ...voteLinks(menu),
    cupLink(menu),
    teamLink(menu),
    settingsLink(menu),
    hostLink(menu),
    guestExit(menu),
  ].filter((tile) => tile.visible);
  const start = button({
    label: "Start now",
    visible: hostOf(party) === me,
    ...doing(menu, { type: "start" }),
  });
  return scene("Lobby", {
    title: title(gameOf(party).card.title),
    status: status(readiness(menu) ?? lobbyHint(menu)),
    tiles: list({
      at: SHORT_BODY,
      label: "Your choices",
      items: tiles,
      columns: Math.max(3, columnsFor(tiles.length)),
      uprightColumns: 2,
    }),
    ...footer(readyButton(menu, "Ready"), start),
  });
}

export function readyButton(menu: Menu, label: string): Button {
  const { ready } = menu.me;
  return button({
    label: ready ? "Ready!" : label,
    detail: ready ? "Press again to cancel" : "",
    selected: ready,
    ...doing(menu, { type: "ready", ready: !ready }),
  });
}

/** Who is being waited for, once anyone is ready; null until then. */
export function readiness({ party, me }: Menu): string | null {
  const present = presentPeople(party);
  const returning = expectedPeople(party).filter((person) => !present.includes(person));
  const [ready, unready] = [true, false].map((is) => present.filter((one) => one.ready === is));
  if (ready.length === 0) return null;
  if (!me.ready) return `${namesOf(ready)} ${ready.length > 1 ? "are" : "is"} ready.`;
  if (unready.length === 0 && returning.length > 0) {
    return `Waiting a moment for ${namesOf(returning)} to come back.`;
  }
  return `Waiting for ${unready.length > 0 ? namesOf(unready) : "a friend to join"}.`;
}

function lobbyHint(menu: Menu): string {
  const { party } = menu;
  if (sideOf(menu) === null) return "Every seat is taken. You watch this match, then play.";
  if (party.people.length > 1) return "The match starts when everyone is ready.";
  return party.phase.name === "lobby" && party.phase.expectsFriends
    ? "Wait for friends to join, or start now with bots."
    : gameOf(party).card.tagline;
}

function cupLink(menu: Menu): Button {
  const { party, me } = menu;
  return button({
    label: "Fieldhouse Cup",
    detail: party.people.length > 1 ? "A series of games" : "For two or more",
    picture: TROPHY,
    key: "cup",
    visible: hostOf(party) === me,
    ...opening(menu, { name: "cup" }),
  });
}

function gameLink(menu: Menu): Button {
  const { party, me } = menu;
  return button({
    label: "Game",
    detail: party.people.length > 1 ? "Vote for one" : "Pick another",
    picture: gameOf(party).card.art,
    key: "game",
    visible: isAllowed(party, me, { type: "voteGame", game: party.game }),
    ...opening(menu, { name: "game" }),
  });
}

/** A mode that is voted on has its tile among the votes. */
function modeLinks(menu: Menu): Button[] {
  const mode = gameOf(menu.party).card.options[MODE];
  return mode && !mode.voted ? [optionLink(menu, MODE)] : [];
}

/** Each shows what will be played, whichever way this person voted. */
function voteLinks(menu: Menu): Button[] {
  const { party } = menu;
  const voted = Object.entries(gameOf(party).card.options).filter(([, { voted }]) => voted);
  return voted.map(([option, { label, choices }]) => {
    const leading = choices.find(({ id }) => id === optionsOf(party)[option])!;
    const hasVotes = party.people.some(({ optionVotes }) => optionVotes[party.game]?.[option]);
    return button({
      label,
      detail: hasVotes ? leading.label : "Vote for one",
      picture: leading.art ?? ICONS.stage,
      key: `vote ${option}`,
      ...opening(menu, { name: "option", option }),
    });
  });
}

function teamLink(menu: Menu): Button {
  const { party, me } = menu;
  const index = sideOf(menu);
  const side = index === null ? null : SIDES[index];
  return button({
    label: "Team",
    detail: side ? `${side.mark} ${side.name}` : "Watching",
    picture: ICONS.team,
    tint: side?.hex,
    key: "team",
    visible: seatingOf(party).sides.max > 1 &&
      isAllowed(party, me, { type: "chooseSide", side: null }),
    ...opening(menu, { name: "team" }),
  });
}
