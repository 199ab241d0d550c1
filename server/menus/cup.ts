/** The menus of a cup: starting it, each of its steps, and giving it up. */

import { portrait } from "../../shared/art/portrait.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { TROPHY } from "../../shared/art/trophy.ts";
import { ordinal } from "../../shared/text/score.ts";
import { type Ballot, ballotOf } from "../party/cup/ballot.ts";
import { type Cup, CUP_LENGTHS, headingOf } from "../party/cup/cup.ts";
import { awaitedIn } from "../party/cup/progress.ts";
import { peopleIn, tableOf } from "../party/cup/table.ts";
import { heatView } from "../party/cup/view.ts";
import { gameOf, isInPlay } from "../party/queries.ts";
import { footer, namesOf, SHORT_BODY, sideColumns, status, title } from "../scenes/page-parts.ts";
import { type Button, button, image, list, type Scene, scene } from "../scenes/scene.ts";
import { cheerMenu, noiseButtons } from "./cheer.ts";
import { ballotTile, grid } from "./choices.ts";
import { links } from "./interlude.ts";
import { moreButton } from "./links.ts";
import { readyButton } from "./lobby.ts";
import { doing, done, HOME, type Menu, opening } from "./menu.ts";

export function cupSetupMenu(menu: Menu): Scene {
  const lengths = CUP_LENGTHS.map(({ label, events }) =>
    button({
      label,
      detail: `${events} events`,
      picture: TROPHY,
      ...doing(menu, { type: "startCup", length: events }),
    })
  );
  return scene("Fieldhouse Cup", {
    title: title("Fieldhouse Cup"),
    status: status(
      menu.party.people.length > 1
        ? "Vote for each game. Teams change, and most points wins."
        : "A cup takes two to eight people. Invite a friend first.",
    ),
    lengths: grid(SHORT_BODY, "Length", lengths),
    ...footer(button({ label: "Back", back: true, ...opening(menu, HOME) })),
  });
}

/** Someone's home page between a cup's matches, and while others play one. */
export function cupMenu(menu: Menu, cup: Cup): Scene {
  if (isInPlay(menu.party)) return cheerMenu(menu, turnNote(menu, cup));
  const ballot = ballotOf(menu.party, cup);
  if (ballot) return voteMenu(menu, cup, ballot);
  return cup.step.name === "podium" ? podiumMenu(menu, cup) : drawMenu(menu, cup);
}

export function standingOf({ party, me }: Menu, cup: Cup): string {
  const table = tableOf(party, cup);
  const mine = table.find(({ personId }) => personId === me.id);
  if (!mine) return "";
  if (table[0].points === 0) return "Nobody has scored yet.";
  const joint = table.some((row) => row !== mine && row.place === mine.place) ? "joint " : "";
  return `You are ${joint}${ordinal(mine.place + 1)}, with ${mine.points} points.`;
}

/** Who is being waited for, once this person has pressed or is not needed. */
function waitingFor({ party, me }: Menu, cup: Cup): string | null {
  const late = awaitedIn(party, cup).filter((person) => !person.ready);
  return late.length === 0 || late.includes(me) ? null : `Waiting for ${namesOf(late)}.`;
}

function voteMenu(menu: Menu, cup: Cup, { subject, choices }: Ballot): Scene {
  const { me } = menu;
  const tiles = choices.map(({ voterIds, ...choice }) =>
    ballotTile(menu, choice, voterIds, { type: "voteInCup", choice: choice.id })
  );
  const hint = cup.event > 1 ? standingOf(menu, cup) : "A tie is drawn by lot.";
  return scene(`Cup: ${subject} vote`, {
    title: title(`Vote for a ${subject.toLowerCase()}`),
    status: status(`${headingOf(cup)}. ${waitingFor(menu, cup) ?? hint}`),
    choices: grid(SHORT_BODY, subject, tiles),
    ...footer(
      button({
        label: "Don't mind",
        ...doing(menu, { type: "ready", ready: true }),
        enabled: !me.ready,
      }),
      moreButton(menu),
    ),
  });
}

function drawMenu(menu: Menu, cup: Cup): Scene {
  const { party, me } = menu;
  const turn = turnOf(menu, cup);
  const sides = heatView(party, cup.heats[0] ?? []).map((team, side) => {
    const mine = team.find(({ personId }) => personId === me.id);
    return image({
      label: `${SIDES[side].mark} ${SIDES[side].name}`,
      hideLabel: false,
      detail: namesOf(team),
      picture: portrait((mine ?? team[0]).character, side),
      badge: mine ? "You" : "",
      tint: SIDES[side].hex,
    });
  });
  const { card } = gameOf(party);
  return scene("Cup: next match", {
    title: title(card.title),
    status: status(
      turn === 0 ? waitingFor(menu, cup) ?? `You're up! ${card.tagline}` : turnNote(menu, cup),
    ),
    sides: list({
      at: SHORT_BODY,
      label: "Next match",
      items: sides,
      ...sideColumns(sides.length),
    }),
    ...footer(
      turn === 0
        ? readyButton(menu, "Ready")
        : button({ label: "Get set to cheer", enabled: false }),
      moreButton(menu),
    ),
  });
}

/** How many heats come before someone's own; −1 if they are in none. */
function turnOf({ party, me }: Menu, cup: Cup): number {
  return cup.heats.findIndex((heat) => peopleIn(party, heat).flat().includes(me));
}

function turnNote(menu: Menu, cup: Cup): string {
  const turn = turnOf(menu, cup);
  if (turn < 1) return standingOf(menu, cup);
  return turn === 1 ? "You play after this heat." : `You play after ${turn} heats.`;
}

function podiumMenu(menu: Menu, cup: Cup): Scene {
  const { party, me } = menu;
  const champions = tableOf(party, cup).filter(({ place }) => place === 0);
  const won = champions.some(({ personId }) => personId === me.id);
  const shared = champions.length > 1;
  return scene("Cup: podium", {
    title: title(won ? `You ${shared ? "share" : "win"} the cup!` : "The cup is won"),
    status: status(waitingFor(menu, cup) ?? standingOf(menu, cup)),
    champion: image({
      at: [560, 270, 800, 400],
      label: namesOf(champions),
      hideLabel: false,
      picture: won ? TROPHY : portrait(champions[0].character, null),
    }),
    noises: noiseButtons(menu, [50, 700, 1820, 160]),
    ...footer(readyButton(menu, "Back to the lobby"), moreButton(menu)),
  });
}

/** The pages that a cup's menus have no room for. */
export function moreMenu(menu: Menu, cup: Cup): Scene {
  const hurry = { type: "hurryCup" } as const;
  const { enabled } = doing(menu, hurry);
  return scene("More", {
    title: title("Fieldhouse Cup"),
    status: status(standingOf(menu, cup)),
    links: links(menu),
    ...footer(
      done(menu),
      button({
        label: "Move on now",
        visible: enabled,
        onPress() {
          menu.act(hurry);
          menu.open(HOME);
        },
      }),
    ),
  });
}

export function leaveCupMenu(menu: Menu): Scene {
  return giveUpMenu(
    menu,
    "Leave the cup?",
    "Your points are lost, and the others play on.",
    button({ label: "Leave", ...doing(menu, { type: "remove", personId: menu.me.id }) }),
  );
}

export function endCupMenu(menu: Menu): Scene {
  return giveUpMenu(
    menu,
    "End the cup?",
    "The points are lost, and everyone goes back to the lobby.",
    button({ label: "End it", ...doing(menu, { type: "endCup" }) }),
  );
}

function giveUpMenu(menu: Menu, question: string, outcome: string, agree: Button): Scene {
  return scene(question, {
    title: title(question),
    status: status(outcome),
    picture: image({ at: [660, 280, 600, 570], label: "The cup", picture: TROPHY }),
    ...footer(button({ label: "Keep playing", back: true, ...opening(menu, HOME) }), agree),
  });
}
