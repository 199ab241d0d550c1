/** Picking one of several: by a vote for the game or a stage, or as the host for other options. */

import type { Choice } from "../../shared/sim/card.ts";
import { counted } from "../../shared/text/words.ts";
import type { Action } from "../party/actions/action.ts";
import { gameChoices } from "../party/choices.ts";
import { optionsOf } from "../party/lineup.ts";
import type { Person } from "../party/party.ts";
import { gameOf } from "../party/queries.ts";
import { BODY, columnsFor, footer, SHORT_BODY, status, title } from "../scenes/page-parts.ts";
import { type Button, button, type List, list, type Scene, scene } from "../scenes/scene.ts";
import { doing, done, type Menu, type PageNamed } from "./menu.ts";

interface Ballot {
  /** What is voted on, such as "Stage". */
  subject: string;
  choices: readonly Choice[];
  /** The id of the choice that stands if nobody votes again. */
  leading: string;
  voteOf(person: Person): string | null | undefined;
  cast(id: string): Action;
}

export function gameVote(menu: Menu): Scene {
  return vote(menu, {
    subject: "Game",
    choices: gameChoices(menu.party),
    leading: menu.party.game,
    voteOf: (person) => person.gameVote,
    cast: (game) => ({ type: "voteGame", game }),
  });
}

export function optionMenu(menu: Menu, { option, backTo }: PageNamed<"option">): Scene {
  const { label, choices, voted } = gameOf(menu.party).card.options[option];
  const current = optionsOf(menu.party)[option];
  if (voted) {
    return vote(menu, {
      subject: label,
      choices,
      leading: current,
      voteOf: (person) => person.optionVotes[menu.party.game]?.[option],
      cast: (choice) => ({ type: "voteOption", option, choice }),
    });
  }
  const tiles = choices.map((choice) =>
    button({
      ...faceOf(choice),
      selected: choice.id === current,
      ...doing(menu, { type: "setOption", option, choice: choice.id }),
    })
  );
  return scene(label, {
    title: title(label),
    choices: grid(BODY, label, tiles),
    ...footer(done(menu, backTo)),
  });
}

function vote(menu: Menu, { subject, choices, leading, voteOf, cast }: Ballot): Scene {
  const leader = choices.find(({ id }) => id === leading)!;
  const tiles = choices.map((choice) => {
    const voters = menu.party.people.filter((person) => voteOf(person) === choice.id);
    return ballotTile(menu, choice, voters.map(({ id }) => id), cast(choice.id));
  });
  return scene(`${subject} vote`, {
    title: title(`${subject} vote`),
    status: status(`Up next: ${leader.label}. A tie is drawn by lot.`),
    choices: grid(SHORT_BODY, subject, tiles),
    ...footer(done(menu)),
  });
}

export function ballotTile(menu: Menu, choice: Choice, voterIds: number[], cast: Action): Button {
  const votes = voterIds.length;
  const mine = voterIds.includes(menu.me.id);
  return button({
    ...faceOf(choice),
    ...doing(menu, cast),
    ...(mine && { enabled: false }),
    selected: mine,
    badge: votes === 0 ? "" : counted(votes, "vote"),
  });
}

function faceOf({ id, label, blurb, art }: Choice): Partial<Button> & { label: string } {
  return { key: id, label, detail: blurb, picture: art };
}

/** Upright, a tile with a blurb needs the whole width. */
export function grid(at: List["at"], label: string, items: Button[]): List {
  const uprightColumns = items.length > 6 || items.every(({ detail }) => !detail) ? 2 : 1;
  return list({ at, label, items, columns: columnsFor(items.length), uprightColumns });
}
