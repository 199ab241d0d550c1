import { expect, test } from "vitest";
import { offerGames } from "../../../client/games/registry.ts";
import { resultBoardAddress } from "../../../client/room/result-board.ts";
import { BUILT_IN_LISTINGS } from "../../../games/listings.ts";
import { card as rowing } from "../../../games/rowing/card.ts";

offerGames(BUILT_IN_LISTINGS);

const [{ id: course, options }] = rowing.boards;
const TRIAL = {
  game: "rowing",
  setup: { sides: [0, 0], options },
  labels: [{ bot: null }, { bot: "normal" }],
};

function boardOf(match, countsFor, saved) {
  const address = resultBoardAddress(match, { verdict: { countsFor }, saved }, [0]);
  return address && Object.fromEntries(new URLSearchParams(address.split("?")[1]));
}

test("a listed run opens the very board that lists it", () => {
  const listings = [{ side: 0, board: course, period: "week", withBots: true }];
  expect(boardOf(TRIAL, { boards: true }, { listings }))
    .toEqual({ game: "rowing", board: course, period: "week", bots: "true" });
});

test("a slower run opens the board with the crew's best", () => {
  expect(boardOf(TRIAL, { boards: true }, { listings: [] }))
    .toEqual({ game: "rowing", board: course, bots: "true" });
});

test("a rated match opens the ratings, though its game has other boards", () => {
  const match = { game: "trampoline", setup: { sides: [0, 1], options: { mode: "versus" } } };
  expect(boardOf(match, { ratings: true, boards: true }, { listings: [] }))
    .toEqual({ game: "trampoline", board: "rating" });
});

test("a run that does not count, or is not stored yet, opens none", () => {
  expect(boardOf(TRIAL, { boards: false }, { listings: [] })).toBeNull();
  expect(boardOf(TRIAL, { boards: true }, null)).toBeNull();
});
