import { expect, test } from "vitest";
import { readSavedRoom } from "../../../../server/room/saved-room.ts";
import { CATALOGUE } from "../../../support/games.ts";
import SAVES from "../../../fixtures/saved-verdicts-v2.json" with { type: "json" };

const read = (name) => readSavedRoom(CATALOGUE, JSON.stringify(SAVES[name]));

test("a cup's heat that was saved in format 2 goes on as a cup's, and is not tuned", () => {
  const { party } = read("cupHeat");
  expect([party.match.kind, party.match.irregularities]).toEqual(["cup", []]);
});

test("a result that was saved in format 2 gets its verdict", () => {
  expect(read("leaversBotWon").party.phase.result).toMatchObject({
    outcome: { scores: [0, 1] },
    verdict: { seats: ["won", "left"], irregularities: ["tuned"] },
    saved: { listings: [] },
  });
});
