import { portrait } from "../../shared/art/portrait.ts";
import { SIDES } from "../../shared/art/sides.ts";
import type { Result } from "../../shared/protocol/party-view.ts";
import { pointsFor } from "../../shared/results/cup-points.ts";
import { DISCOUNTS } from "../../shared/results/discounts.ts";
import type { MatchVerdict } from "../../shared/results/verdict.ts";
import { explainVerdict } from "../../shared/results/verdict-words.ts";
import { soleWinner } from "../../shared/sim/game.ts";
import { formatScore, ordinal } from "../../shared/text/score.ts";
import type { PartyMatch } from "../party/party.ts";
import { deviceOf, seatOf } from "../party/queries.ts";
import { footer, namesOf, SHORT_BODY, sideColumns, status, title } from "../scenes/page-parts.ts";
import { button, type Image, image, list, type Scene, scene } from "../scenes/scene.ts";
import { standingOf } from "./cup.ts";
import { readiness, readyButton } from "./lobby.ts";
import { doing, type Menu } from "./menu.ts";

export function resultMenu(menu: Menu, result: Result): Scene {
  const { party, me } = menu;
  const match = party.match!;
  const { verdict } = result;
  const { ranks } = verdict;
  const seat = seatOf(party, me);
  const side: number | undefined = match.setup.sides[seat];
  // A screen shows the table of scores beside this scene, but a phone has nothing else.
  const onPhone = deviceOf(party, me).role === "phone";
  const tiles = onPhone
    ? [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b])
      .map((each) => sideTile(match, result, each))
    : [image({ label: me.name, picture: portrait(me.character, side, moodOf(verdict, side)) })];
  const { cup } = party;
  const earned = side === undefined ? "" : `+${pointsFor(ranks, side)} points.`;
  const notes = cup ? [earned, standingOf(menu, cup)] : [news(result, seat), readiness(menu)];
  if (onPhone) notes.unshift(...explainVerdict(verdict, match.seats));
  return scene("Result", {
    title: title(headline(result, side)),
    status: status(notes.filter(Boolean).join(" ")),
    sides: list({
      at: SHORT_BODY,
      label: "Result",
      items: tiles,
      ...sideColumns(tiles.length),
    }),
    ...footer(
      readyButton(menu, cup ? "Continue" : side === undefined ? "Play next" : "Rematch"),
      button({
        label: "Lobby",
        detail: "Games and teams",
        visible: !cup,
        ...doing(menu, { type: "toLobby" }),
      }),
    ),
  });
}

function headline(
  { outcome: { scores }, verdict: { ranks } }: Result,
  side: number | undefined,
): string {
  if (ranks.length === 1) return scores[0] === null ? "Did not finish" : "Finished!";
  if (side !== undefined && ranks[side] > 0) {
    return ranks.length > 2 ? `You came ${ordinal(ranks[side] + 1)}` : "Better luck next time";
  }
  const winner = soleWinner({ ranks });
  if (winner === null) return "It's a draw";
  return side === undefined ? `${SIDES[winner].name} wins` : "You win!";
}

function news({ saved }: Result, seat: number): string {
  const rating = saved?.ratings[seat];
  const discount = saved?.discounts[seat];
  return [
    saved?.bests.includes(seat) && "A personal best!",
    rating && `Your rating went from ${rating.before} to ${rating.after}.`,
    discount && DISCOUNTS[discount],
  ].filter(Boolean).join(" ");
}

function moodOf({ ranks }: MatchVerdict, side: number | undefined): "happy" | "sad" {
  return side === undefined || ranks[side] === 0 ? "happy" : "sad";
}

function sideTile({ seats, setup }: PartyMatch, { outcome, verdict }: Result, side: number): Image {
  const team = seats.filter((_, seat) => setup.sides[seat] === side);
  const { mark, name, hex } = SIDES[side];
  const score = outcome.scores[side];
  const place = verdict.ranks.length > 1 ? ordinal(verdict.ranks[side] + 1) : "";
  // Two abreast, a tile is too narrow for a badge beside a time.
  const isNarrow = sideColumns(verdict.ranks.length).uprightColumns > 1;
  return image({
    label: `${mark} ${name}${score === null ? "" : `: ${formatScore(score, outcome.unit)}`}`,
    hideLabel: false,
    detail: isNarrow ? `${place} · ${namesOf(team)}` : namesOf(team),
    picture: portrait(team[0].character, side, moodOf(verdict, side)),
    badge: isNarrow ? "" : place,
    tint: hex,
  });
}
