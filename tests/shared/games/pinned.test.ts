/**
 * Each checksum covers every tick of a match whose inputs follow from a seed. They are pinned for
 * each version of a game's rules. If a change in play is meant, raise the game's `rulesVersion`;
 * `npm test -- --update` then pins the new version. It never changes one that is already pinned.
 */

import { expect, test } from "vitest";
import { GAMES } from "../../../shared/games/registry.ts";
import pinned from "../../fixtures/checksums.json" with { type: "json" };
import { allChecksums } from "./contests.ts";

const today = allChecksums();

/** What is pinned, with today's checksums for each version that has none yet. */
const pins = { ...pinned };
for (const { card: { id }, rulesVersion } of GAMES) {
  pins[id] = { [rulesVersion]: today[id], ...pinned[id] };
}

test.each(GAMES)("$card.id plays as its version of the rules always has", (game) => {
  const { card: { id }, rulesVersion } = game;
  expect(today[id], "Play has changed: raise rulesVersion").toEqual(pins[id][rulesVersion]);
});

test.each(GAMES)("$card.id has the latest of its versions, which count from 1", (game) => {
  const versions = Array.from({ length: game.rulesVersion }, (_, index) => String(index + 1));
  expect(Object.keys(pins[game.card.id])).toEqual(versions);
});

test("every version's checksums are pinned", async () => {
  await expect(JSON.stringify(pins, null, 2)).toMatchFileSnapshot("../../fixtures/checksums.json");
});
