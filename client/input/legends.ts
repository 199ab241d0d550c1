/** What is printed on this keyboard's keys: the key at W's position says Z in France. */

import { attemptAsync } from "../browser/optional.ts";
import { stored } from "../browser/stored.ts";

/** Keys that differ between layouts. Those of the digits are known by their digits everywhere. */
const VARIES =
  /^(Key[A-Z]|(Bracket|Intl)\w+|Back(quote|slash)|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)$/;

function legendsAmong(keys: Iterable<[string, unknown]>): Record<string, string> {
  return Object.fromEntries([...keys].flatMap(([code, key]) => {
    if (!VARIES.test(code) || typeof key !== "string" || !/^\S$/.test(key)) return [];
    // The capital of ß is two letters.
    return [[code, key.toUpperCase().length === 1 ? key.toUpperCase() : key]];
  }));
}

export const legends = stored("legends", (kept) => legendsAmong(Object.entries(Object(kept))));

function learn(keys: Iterable<[string, string]>): void {
  const known = legends.peek();
  const seen = legendsAmong(keys);
  const isNews = Object.keys(seen).some((code) => seen[code] !== known[code]);
  if (isNews) legends.value = { ...known, ...seen };
}

// Only Chromium tells the layout, and only to a secure page. Elsewhere each press teaches one key.
const chromium = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
void attemptAsync(() => chromium.keyboard?.getLayoutMap().then(learn));
addEventListener("keydown", ({ code, key, shiftKey, altKey, ctrlKey }) => {
  if (!shiftKey && !altKey && !ctrlKey) learn([[code, key]]);
}, { capture: true });
