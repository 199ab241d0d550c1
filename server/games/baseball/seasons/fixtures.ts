/** From a ticket to a match in a room, and from the match back to the store. */

import { getLogger } from "@logtape/logtape";
import type { Book } from "../../../../shared/games/baseball/rules/book.ts";
import { firstBook } from "../../../../shared/games/baseball/rules/scoring.ts";
import { fixtureFor, ownGame } from "../../../../shared/games/baseball/season/calendar.ts";
import {
  CLUBHOUSE_PAGE,
  seasonPage,
  type SingleGame,
  ticketFor,
} from "../../../../shared/games/baseball/season/clubhouse.ts";
import type { Sheet } from "../../../../shared/games/baseball/sheet.ts";
import type { State } from "../../../../shared/games/baseball/state.ts";
import { findTeam } from "../../../../shared/games/baseball/teams/league.ts";
import { Refusal } from "../../../http/refusal.ts";
import type { Store } from "../../../store/store.ts";
import type { Fixture } from "../../contract.ts";
import { Locker } from "./locker.ts";
import { bookOf, visit } from "./visit.ts";

const log = getLogger(["fieldhouse", "seasons"]);

type Due = Pick<SingleGame, "fixture" | "side"> & { home: string };

function findDue(locker: Locker, ticket: string): Due {
  const isNamed = (owner: { id: string; day: number }) =>
    ticketFor(owner) === ticket && !bookOf(locker, owner)?.final;
  const single = locker.all("single").find(isNamed);
  if (single) return { ...single, home: CLUBHOUSE_PAGE };

  const season = locker.all("season").find(isNamed);
  const game = season && ownGame(season);
  if (!game) {
    const message = "That game is over, or is not one of yours. Go back to Teams and seasons.";
    throw new Refusal(404, message, "not-found");
  }
  const side = game.clubs.indexOf(season.club);
  return { fixture: fixtureFor(season, game), side, home: seasonPage(season.id) };
}

/** Saves only what is new, so that a room left behind does not undo the one that took over. */
function scorekeeper(locker: Locker, ticket: string, opening: Book): Fixture["save"] {
  let saved = JSON.stringify(opening);
  return ({ state }) => {
    const text = JSON.stringify((state as State).book);
    if (text === saved) return;
    saved = text;
    const book: Book = JSON.parse(text);
    locker.put(book.final ? "result" : "playing", ticket, book, "write")
      .catch((error) => log.warn("A baseball game was not saved: {error}", { error }));
  };
}

export function openFixture(store: Store, playerId: string, ticket: string): Promise<Fixture> {
  return visit(store, playerId, (locker): Fixture => {
    const { fixture, side, home } = findDue(locker, ticket);
    const { innings, designatedHitter, ...rest } = fixture;
    // The scorebook outlasts changes to the rest of the state, so a game resumes from that.
    const resume = locker.get("playing", ticket);
    const sheet: Sheet = { ...rest, ...(resume && { resume }) };
    // The sheet decides who plays. These only give a rematch the same clubs.
    const [away, hosts] = sheet.teams.map(({ id }) => findTeam(id)?.id);
    return {
      options: {
        mode: "game",
        innings: String(innings),
        hitter: designatedHitter ? "designated" : "pitcher",
        ...(away && { away }),
        ...(hosts && { home: hosts }),
      },
      sheet,
      side,
      home,
      save: scorekeeper(new Locker(store, playerId), ticket, firstBook({ ...fixture, resume })),
    };
  });
}
