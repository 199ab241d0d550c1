import { expect, test } from "vitest";
import { otherWays } from "../../../client/site/other-ways.ts";

const choices = ["race", "trial", "daily"].map((id) => ({ id, label: id }));
const labelsOf = (card) => otherWays(card).map(({ label }) => label);

test("every mode but the default is offered, and each daily challenge once", () => {
  const boards = [
    { label: "daily again", options: { mode: "daily" }, daily: true },
    { label: "daily sprint", options: { length: "short" }, daily: true },
    { label: "all time", options: {} },
  ];
  expect(labelsOf({ options: { mode: { choices } }, boards }))
    .toEqual(["trial", "daily", "daily sprint"]);
});

test("a game with no modes offers none", () => {
  expect(labelsOf({ options: { stage: { choices } }, boards: [] })).toEqual([]);
});
