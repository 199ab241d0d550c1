/** From a ticket to a match in a room, and from the match back to the store. */

import {
  type Fixture,
  type FixtureSave,
  type PlayerContext,
  Refusal,
  type Revisions,
} from "fieldhouse/server";
import { getLogger } from "@logtape/logtape";
import type { Book } from "../../rules/scorebook/book.ts";
import { firstBook } from "../../rules/scorebook/scoring.ts";
import { fixtureFor, ownGame } from "../../rules/season/calendar.ts";
import {
  CLUBHOUSE_PAGE,
  seasonPage,
  type SingleGame,
  ticketFor,
} from "../../rules/season/clubhouse.ts";
import type { Sheet } from "../../rules/sheet.ts";
import type { State } from "../../rules/state.ts";
import { findTeam } from "../../rules/teams/league.ts";
import { bookToKeep } from "./book-to-keep.ts";
import { Locker, Overtaken } from "./locker.ts";
import { bookOf, visit } from "./visit.ts";

const log = getLogger(["fieldhouse", "seasons"]);

interface Due extends Pick<SingleGame, "fixture" | "side"> {
  home: string;
  /** The game is due for as long as these documents stay as they are. */
  provided: Revisions;
}

function findDue(locker: Locker, ticket: string): Due {
  const isNamed = (owner: { id: string; day: number }) =>
    ticketFor(owner) === ticket && !bookOf(locker, owner)?.final;
  const single = locker.all("single").find(isNamed);
  const noResult = locker.revision("result", ticket);
  if (single) {
    const provided = { ...noResult, ...locker.revision("single", "game") };
    return { ...single, home: CLUBHOUSE_PAGE, provided };
  }

  const season = locker.all("season").find(isNamed);
  const game = season && ownGame(season);
  if (!game) {
    const message = "That game is over, or is not one of yours. Go back to Teams and seasons.";
    throw new Refusal(404, message, "not-found");
  }
  return {
    fixture: fixtureFor(season, game),
    side: game.clubs.indexOf(season.club),
    home: seasonPage(season.id),
    provided: { ...noResult, ...locker.revision("season", season.id) },
  };
}

/**
 * Saves only what is new, so that a room left behind does not undo the one that took over, and only
 * while the game is still due.
 */
function scorekeeper(
  locker: Locker,
  ticket: string,
  { fixture, provided }: Due,
  opening: Book,
): Fixture["save"] {
  let latest: string | null = JSON.stringify(opening);
  let saving: Promise<FixtureSave> = Promise.resolve("saved");

  async function write(book: Book): Promise<FixtureSave> {
    try {
      await locker.put(book.final ? "result" : "playing", ticket, book, {
        patient: true,
        provided,
      });
      return "saved";
    } catch (error) {
      if (error instanceof Overtaken) return "superseded";
      log.warn("A baseball game was not saved: {error}", { error });
      latest = null;
      return "failed";
    }
  }

  return ({ state }) => {
    const book = bookToKeep(fixture, state as State);
    const text = JSON.stringify(book);
    if (text !== latest) {
      latest = text;
      saving = write(book);
    }
    return saving;
  };
}

export function openFixture(player: PlayerContext, ticket: string): Promise<Fixture> {
  return visit(player, (locker): Fixture => {
    const due = findDue(locker, ticket);
    const { fixture, side, home } = due;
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
      save: scorekeeper(new Locker(player), ticket, due, firstBook({ ...fixture, resume })),
    };
  });
}
