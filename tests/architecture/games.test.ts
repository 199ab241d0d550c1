/** What lies between the games and the core: the public API, and nothing else. */

import { expect, test } from "vitest";
import { importsOf, sourcesIn } from "./sources.ts";

const folderOf = (path) => path.match(/^(games\/[^/]+|kit\/starter)\//)?.[0];
const isTest = ({ path }) => path.includes("/tests/");

const gameImports = importsOf(
  [...sourcesIn("games"), ...sourcesIn("kit/starter")].filter((source) => !isTest(source)),
)
  .filter(({ from }) => folderOf(from));
const coreImports = importsOf(
  ["api", "client", "kit", "server", "shared", "testing"].flatMap(sourcesIn),
)
  .filter(({ from }) => !folderOf(from));

const isFile = (name) => /\.(tsx?|css|json)$/.test(name);

test("a game imports only the API, its own files and libraries", () => {
  expect(gameImports.length).toBeGreaterThan(1000);
  const strays = gameImports.filter(({ from, to }) =>
    isFile(to) ? !to.startsWith(folderOf(from)) : /^fieldhouse(?!\/(rules|view|server)$)/.test(to)
  );
  expect(strays).toEqual([]);
});

test("a game's rules run anywhere, and its view and its server part never meet", () => {
  const partOf = (path) =>
    path.match(/^(?:games\/[^/]+|kit\/starter|fieldhouse)\/(view|server)\b/)?.[1];
  const sideOf = (name) =>
    name.startsWith("node:") ? "server" : /^(three|@?preact)/.test(name) ? "view" : partOf(name);
  expect(gameImports.filter(({ from, to }) => sideOf(to) && sideOf(to) !== partOf(from))).toEqual(
    [],
  );
});

test("the core imports no game: the two entries hand it the built-in ones", () => {
  const importers = coreImports.filter(({ to }) => to.startsWith("games/")).map(({ from }) => from);
  expect([...new Set(importers)].sort()).toEqual(["client/main.tsx", "server/cli/games.ts"]);
});

test("the API has the names that built games rely on", async () => {
  const names = {};
  for (const part of ["card", "rules", "view", "server", "testing"]) {
    names[part] = Object.keys(await import(`../../api/${part}.ts`)).sort();
  }
  // None may leave. For a new one, see `API_VERSION`, and then run `npm test -- --update`.
  await expect(`${JSON.stringify(names, null, 2)}\n`).toMatchFileSnapshot(
    "../fixtures/api-names.json",
  );
});
