import { expect, onTestFinished, test, vi } from "vitest";
import { findListing, offerGames } from "../../../client/games/registry.ts";
import { boardAddress, readChoice } from "../../../client/records/board-choice.ts";
import { BUILT_IN_LISTINGS } from "../../../games/listings.ts";

offerGames(BUILT_IN_LISTINGS);

test("an address may name an earlier edition, which has only an all-time board", () => {
  const { card } = findListing("trampoline");
  const boards = card.boards.map((board) => ({ ...board, edition: 3 }));
  const revised = vi.spyOn(card, "boards", "get").mockReturnValue(boards);
  onTestFinished(() => revised.mockRestore());
  const choiceAt = (edition) =>
    readChoice(boardAddress(card.id, "daily", { edition }).split("?")[1]);

  expect(choiceAt(2)).toMatchObject({ edition: 2, period: "all" });
  for (const edition of [undefined, 3, 4, -1, 1.5, "x"]) {
    expect(choiceAt(edition)).toMatchObject({ edition: 3, period: "day" });
  }
});
