/** Reads `docs/adding-a-game.md` as its reader would, and does what it says. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../support/server-process.ts";

const guide = readFileSync(join(ROOT, "docs/adding-a-game.md"), "utf8");

/** Each block of code, with the file whose name stands above it. */
export const STEPS = [...guide.matchAll(/^`(\S+)`:\n((?:\n```\w+\n[^]*?^```\n)+)/gm)]
  .flatMap(([, path, blocks]) =>
    [...blocks.matchAll(/```(\w+)\n([^]*?)^```/gm)]
      .map(([, language, code]) => ({ path, isDiff: language === "diff", code }))
  );

/** A diff only adds lines. One that a reader has already followed is left as it is. */
function patched(text, diff) {
  const before = diff.replace(/^\+.*\n|^ /gm, "");
  const after = diff.replace(/^[+ ]/gm, "");
  if (text.includes(diff.match(/^\+(.*\n)/m)[1])) return text;
  if (!text.includes(`\n${before}`)) throw new Error(`There is no place for:\n${diff}`);
  return text.replace(`\n${before}`, () => `\n${after}`);
}

export function followGuide(root) {
  for (const { path, isDiff, code } of STEPS) {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, isDiff ? patched(readFileSync(file, "utf8"), code) : code);
  }
}
