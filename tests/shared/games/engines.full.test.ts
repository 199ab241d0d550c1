/** Every engine that a player may bring must give the bits that Deno gives on the server. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { apiSources } from "../../../scripts/api-sources.ts";
import { launchChromium } from "../../browser/harness.ts";
import { findProgram } from "../../support/programs.ts";
import { allChecksums } from "./contests.ts";

/** Debian's SpiderMonkey is older than any browser in use, and lacks these. None does arithmetic. */
const ARRAY_METHODS = `
Array.prototype.toSorted ??= function (order) { return [...this].sort(order); };
Array.prototype.toReversed ??= function () { return [...this].reverse(); };
Array.prototype.with ??= function (at, item) { const copy = [...this]; copy[at] = item; return copy; };
Array.prototype.findLastIndex ??= function (test) { return this.map(test).map(Boolean).lastIndexOf(true); };
Array.prototype.findLast ??= function (test) { return this[this.findLastIndex(test)]; };
`;
const ANSWER = "JSON.stringify(contests.allChecksums())";

const folder = mkdtempSync(join(tmpdir(), "fieldhouse-engines-"));
const script = join(folder, "run.cjs");
let bundle;
let expected;

beforeAll(async () => {
  const entry = join(import.meta.dirname, "contests.ts");
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [apiSources()],
    build: {
      outDir: folder,
      target: "firefox102",
      lib: { entry, name: "contests", formats: ["iife"], fileName: () => "bundle.js" },
    },
  });
  bundle = readFileSync(join(folder, "bundle.js"), "utf8");
  writeFileSync(script, `${ARRAY_METHODS}${bundle}\n(globalThis.print ?? console.log)(${ANSWER});`);
  expected = allChecksums();
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["Node", "node", "nodejs"],
  ["JavaScriptCore", "jsc", "libjavascriptcoregtk-4.0-bin"],
  ["SpiderMonkey", "js102", "libmozjs-102-dev"],
])("%s gives Deno's checksums", (_, program, debianPackage) => {
  const output = execFileSync(findProgram(program, debianPackage), [script], { encoding: "utf8" });
  expect(JSON.parse(output)).toEqual(expected);
});

test("Chromium gives Deno's checksums", async () => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    expect(JSON.parse(await page.evaluate(`${bundle};${ANSWER}`))).toEqual(expected);
  } finally {
    await browser.close();
  }
});
