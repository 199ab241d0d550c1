import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rowing } from "../../../games/rowing/rules/game.ts";
import { GAMES } from "../../../games/rules.ts";
import { changesIn } from "../../../shared/sim/tuning.ts";
import { readTuningFile, tuningPath, writeTuningFile } from "../../../shared/tuning/tuning-file.ts";

const fixture = readFileSync(new URL("../../fixtures/tuning-v1.json", import.meta.url), "utf8");
const changes = { strokePower: 340, drag: 0.025, gatePenalty: 0 };
const edited = (fields) => JSON.stringify({ ...JSON.parse(fixture), ...fields });

test("a file in the first format opens", () => {
  expect(readTuningFile(rowing, fixture)).toEqual({ changes });
});

test.each(GAMES)("every preset of $card.id survives export and import", (game) => {
  for (const { values } of game.presets) {
    expect(readTuningFile(game, writeTuningFile(game, values)))
      .toEqual({ changes: changesIn(game.tuning, values) });
  }
});

test("a byte order mark, CRLF, and other case or spaces in names read like the clean file", () => {
  const typed = fixture.replace("strokePower", " STROKEPOWER ").replace("rowing", "Rowing");
  expect(readTuningFile(rowing, "\uFEFF" + typed.replaceAll("\n", "\r\n"))).toEqual({ changes });
});

test("a value at its default is no change", () => {
  const values = { drag: rowing.tuning.drag.value };
  expect(readTuningFile(rowing, edited({ values }))).toEqual({ changes: {} });
});

test.each([
  ["a value out of range", edited({ values: { bounce: 1, drag: 9 } }), /"drag" must be/],
  ["a value that is text", edited({ values: { drag: "0.1" } }), /"drag" must be a number/],
  ["an unknown name", edited({ values: { bounce: 1, sails: 2 } }), /called "sails"/],
  ["a name that every object has", fixture.replace("drag", "__proto__"), /called "__proto__"/],
  ["a name given twice", edited({ values: { drag: 0.1, Drag: 0.2 } }), /"drag" is given twice/],
  ["another game's file", edited({ game: "baseball" }), /for "baseball", not for Rowing/],
  ["a newer file", edited({ version: 2, values: "anything" }), /newer/],
  ["a file with no values", edited({ values: [] }), /needs a "game" and its "values"/],
  ["other JSON", "[1, 2]", /not a tuning file/],
  ["a cut-off file", fixture.slice(0, 60), /JSON/],
  ["an empty file", "", /JSON/],
  ["an oversized file", fixture + " ".repeat(40_000), /32 KB/],
])("%s is refused, with the reason", (_, text, reason) => {
  expect(readTuningFile(rowing, text)).toEqual({ fault: expect.stringMatching(reason) });
});

test("a link carries the mode, the course and the bots' level", () => {
  expect(tuningPath(rowing, {}, { options: { course: "frost", mode: "trial" }, bots: "hard" }))
    .toBe("/play/rowing?course=frost&mode=trial&bots=hard");
});

test("a link carries the changes, and is plain when there are none", () => {
  const link = new URL(tuningPath(rowing, changes), "http://localhost");
  expect(link.pathname).toBe("/play/rowing");
  expect(JSON.parse(link.searchParams.get("tuning"))).toEqual(changes);
  expect(tuningPath(rowing, {})).toBe("/play/rowing");
});
