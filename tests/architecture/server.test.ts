/** The shape of `server/`, as `docs/architecture.md` gives it. */

import { expect, test } from "vitest";
import { layerFaults } from "./layers.ts";
import { importsOf, sourcesIn } from "./sources.ts";

const LAYERS = [
  "base",
  "store",
  "records",
  "scenes",
  "games",
  "party",
  "match",
  "menus",
  "room",
  "matchmaking",
  "colyseus",
  "http",
  "cli",
];

const sources = sourcesIn("server");
const imports = importsOf(sources);

function foldersImporting(pattern) {
  const importers = imports.filter(({ to }) => pattern.test(to));
  return [...new Set(importers.map(({ from }) => from.split("/")[1]))];
}

test("each of the server's folders imports only those below it", () => {
  expect(layerFaults("server", LAYERS, sources)).toEqual([]);
});

test("only the command line imports the games, and what is built on the server", () => {
  expect(foldersImporting(/^(games|api|kit|loadtest)\//)).toEqual(["cli"]);
});

test("only server/colyseus imports Colyseus", () => {
  expect(foldersImporting(/^@?colyseus/)).toEqual(["colyseus"]);
});

test("nothing that Colyseus marks private or internal is used", () => {
  const privateUse =
    /hincrbyex|matchMaker\.(accept|setup)|enqueueRaw|getMessageBytes|pingCount|\.(ref|raw|_\w+)\b|\["_/;
  const uses = sourcesIn("server/colyseus")
    .filter(({ code }) => privateUse.test(code))
    .map(({ path, code }) => `${path}: ${code.match(privateUse)[0]}`);
  expect(uses).toEqual([]);
});
