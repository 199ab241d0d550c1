import { expect, test } from "vitest";
import { sourcesIn } from "./sources.ts";

const OWNER = "client/browser/address.ts";
/** It compares sites, whatever their paths. */
const STORAGE = "client/browser/storage.ts";
const IGNORES_BASE_PATH =
  /\blocation\.(assign|replace|origin|pathname)\b|\b(fetch|open)\(["`]\/|State\([^)]*["`]\//;

test(`pages read and change their address through ${OWNER}, which knows the base path`, () => {
  const strays = [...sourcesIn("client"), ...sourcesIn("games"), ...sourcesIn("kit/starter")]
    .filter(({ path }) => ![OWNER, STORAGE].includes(path) && !path.includes("/tests/"))
    .filter(({ code }) => IGNORES_BASE_PATH.test(code));
  expect(strays.map(({ path }) => path)).toEqual([]);
});
