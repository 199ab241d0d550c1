/** `fieldhouse build`, and what it says of a game that will not do. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { API_VERSION } from "../../server/games/built-game.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { copyOfGame } from "../support/added-game.ts";
import { ROOT, runCli } from "../support/server-process.ts";

function scratchGame(source?) {
  const game = copyOfGame(source);
  onTestFinished(game.remove);
  return game;
}

test("a built-in game builds as anyone's does, and then plays to the same bits", () => {
  const { folder, build } = scratchGame("games/baseball");
  expect(build()).toMatchObject({ status: 0, stdout: expect.stringContaining('Built "baseball"') });
  const words = "simulate baseball --matches 1 --json".split(" ");
  expect(JSON.parse(runCli(words, { GAMES: folder }).stdout)).toEqual(
    JSON.parse(runCli(words).stdout),
  );
  expect(runCli(["play"], { GAMES: folder }).stdout).toContain("home-run");
});

test.each([
  ["a misspelt name", "rules/bot.ts", /\bchance\b/g, "luck", /"luck" is not exported/],
  ["a slip of syntax", "view/view.ts", "export function", "export funtion", /view\.ts:\d+/],
  [
    "rules that import the view",
    "rules/game.ts",
    /^/,
    'import "fieldhouse/view";',
    /game\.ts imports "fieldhouse\/view", but it runs on the server/,
  ],
  ["a card with too many sides", "card.ts", "max: 8", "max: 9", /sides/],
  ["a module that throws", "rules/game.ts", /$/, 'throw new Error("No raft.");', /No raft\./],
])("%s is named, and leaves no build", (_, file, from, to, message) => {
  const { folder, edit, build } = scratchGame();
  edit(file, from, to);
  const { status, stderr } = build();
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/Uncaught|node_modules/);
  expect(existsSync(join(folder, "dist"))).toBe(false);
});

test("a heavy card is warned of, and a game for a newer API is refused with its last build kept", () => {
  const { folder, edit, build } = scratchGame();
  edit("card.ts", /$/, 'import { ordinal } from "fieldhouse/rules"; card.title = ordinal(1);');
  expect(build().stderr).toMatch(/^warning: .* all of fieldhouse\/rules/);
  const built = readFileSync(join(folder, "dist/game.json"), "utf8");
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ fieldhouse: { api: API_VERSION + 1 } }),
  );
  expect(build().stderr).toMatch(/written for version 2 .* has version 1\. Update Fieldhouse/);
  expect(readFileSync(join(folder, "dist/game.json"), "utf8")).toBe(built);
});

test("a folder that is not a game's is left alone", () => {
  const folder = scratchDirectory();
  writeFileSync(join(folder, "notes.txt"), "mine");
  expect(runCli(["build", folder]).stderr).toMatch(/is not a game's folder: it has no card\.ts/);
  expect(runCli(["new", join(folder, "9 lives!")]).stderr).toMatch(/name is the game's id/);
  expect(runCli(["new", folder]).stderr).toMatch(/is not empty/);
});

test("every file that the API's types lead to is in the package", () => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const files = new Set(
    Object.values(exports).flatMap(({ types }) => types ? join(ROOT, types) : []),
  );
  for (const file of files) {
    for (
      const [, name] of readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.tsx?"/g)
    ) {
      files.add(join(file, "..", `${name}.d.ts`));
    }
  }
  expect([...files]).toContain(join(ROOT, "dist/types/shared/sim/game.d.ts"));
});
