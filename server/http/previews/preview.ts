/** What a chat app shows for a link: never more than the link's own page shows to a stranger. */

import type { Route } from "../../../shared/addresses/routes.ts";
import { describeScores } from "../../../shared/replay/wording.ts";
import type { Card } from "../../../shared/sim/card.ts";
import { counted } from "../../../shared/text/words.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import type { ReplayGist } from "../../records/preview-queries.ts";

export interface Preview {
  title: string;
  description: string;
  /** Whose picture goes with it. With none, it has the arcade's. */
  game?: string;
  /** The link itself lets its holder in, so search engines are asked to keep it to themselves. */
  unlisted?: boolean;
}

/** Each gives null for what is not there, or cannot be read just now. */
export interface Lookups {
  replay(id: string): Promise<ReplayGist | null>;
  player(id: string): Promise<{ name: string; matchCount: number } | null>;
}

const NO_FUSS = "It plays in your browser, with no app and no account.";
const ARCADE: Preview = {
  title: "Pick a sport. Bring your friends.",
  description: `A sports arcade for phones, laptops and the TV. ${NO_FUSS}`,
};

function gamePreview(title: string, { id, tagline }: Card): Preview {
  return { title, description: `${tagline.replace(/\w$/, "$&.")} ${NO_FUSS}`, game: id };
}

function replayPreview(catalogue: Catalogue, gist: ReplayGist | null): Preview {
  const card = gist && catalogue.find(gist.game)?.card;
  if (!card) return { title: "Watch a replay", description: NO_FUSS };
  const who = gist.sides.map((names) => names.join(" & ")).join(" v ");
  const score = gist.outcome ? [`${describeScores(gist.outcome)}.`] : [];
  return {
    title: `${card.title} replay: ${who}`,
    description: [...score, ...gist.notes, "Watch how it went, then have a go yourself."].join(" "),
    game: card.id,
  };
}

function boardPreview(catalogue: Catalogue, query: URLSearchParams): Preview {
  const description = "The best of today, this week and all time. Can you beat them?";
  const card = catalogue.find(query.get("game") ?? "")?.card;
  if (!card) return { title: "Leaderboards", description };
  const board = card.boards.find(({ id }) => id === query.get("board"));
  const title = `${card.title} leaderboard${board ? `: ${board.label}` : ""}`;
  return { title, description, game: card.id };
}

export async function previewOf(
  catalogue: Catalogue,
  route: Route,
  query: URLSearchParams,
  lookups: Lookups,
): Promise<Preview> {
  const card = "game" in route ? catalogue.find(route.game)?.card : undefined;
  switch (route.page) {
    case "home":
      return ARCADE;
    case "play":
    case "host":
    case "party":
    case "quick":
      return card ? gamePreview(`Play ${card.title}`, card) : ARCADE;
    case "gamePage":
      return card ? gamePreview(card.title, card) : ARCADE;
    case "room":
      // The room is not looked up, so a preview cannot tell a guesser which codes are in use.
      return {
        title: "You are invited to play",
        description: `Open this link to join ${
          route.code ? `room ${route.code}` : "in"
        }. ${NO_FUSS}`,
        unlisted: true,
      };
    case "replay":
      return {
        ...replayPreview(catalogue, route.id ? await lookups.replay(route.id) : null),
        unlisted: true,
      };
    case "leaderboards":
      return boardPreview(catalogue, query);
    case "player": {
      const player = route.id && await lookups.player(route.id);
      if (!player) return { ...ARCADE, title: "A player's profile" };
      const played = counted(player.matchCount, "match", "matches");
      return {
        title: `${player.name}'s profile`,
        description: `${played} played. See their ratings, personal bests and latest results.`,
      };
    }
    case "move":
    case "admin":
    case "missing":
      return { ...ARCADE, unlisted: true };
  }
}
