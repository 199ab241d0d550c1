/** The order of the folders in `client` and `shared`, as `docs/architecture.md` lists them. */

import { expect, test } from "vitest";
import { layerFaults } from "./layers.ts";
import { importsOf, sourcesIn } from "./sources.ts";

const SHARED_LAYERS = [
  "sim",
  "art",
  "text",
  "addresses",
  "players",
  "results",
  "tuning",
  "protocol",
  "netcode",
  "replay",
  "check",
];

const CLIENT_LAYERS = [
  "net",
  "browser",
  "ui",
  "audio",
  "games",
  "input",
  "stage",
  "scenes",
  "options",
  "tuning",
  "records",
  "replay",
  "room",
  "admin",
  "site",
  "main.tsx",
];

test("each folder of shared imports only those below it", () => {
  expect(layerFaults("shared", SHARED_LAYERS)).toEqual([]);
});

test("each folder of the client imports only those below it", () => {
  expect(layerFaults("client", CLIENT_LAYERS)).toEqual([]);
});

test("a room's page imports its cup, and both import its parts", () => {
  const levelOf = (path) => ["parts", "cup"].findIndex((name) => path.includes(`/room/${name}/`));
  const upward = importsOf(sourcesIn("client/room")).filter(({ from, to }) =>
    levelOf(from) >= 0 && to.startsWith("client/room/") &&
    (levelOf(to) < 0 || levelOf(to) > levelOf(from))
  );
  expect(upward).toEqual([]);
});

test("the protocol declares messages, and has no code that runs", () => {
  const withCode = sourcesIn("shared/protocol")
    .filter(({ code }) => /\b(function|class)\b|=>/.test(code));
  expect(withCode.map(({ path }) => path)).toEqual([]);
});
