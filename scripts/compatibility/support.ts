/** What MDN's browser-compat-data says of the oldest supported browsers. */

import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../../kit/browsers.ts";

export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Something that a file uses, and the browsers that lack it. */
export interface Gap {
  feature: string;
  browsers: string[];
}

function isIn(version: string, statement: SimpleSupportStatement): boolean {
  const hasCome = (event: string | false | undefined) =>
    Boolean(event) &&
    String(event).replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return hasCome(statement.version_added) && !hasCome(statement.version_removed) &&
    !statement.flags && !statement.alternative_name;
}

/** A feature's or an interface's part, if MDN knows one by that name. */
export function partOf(whole: Identifier | undefined, name: string): Identifier | undefined {
  return whole && Object.hasOwn(whole, name) ? whole[name] : undefined;
}

/** Nothing if the feature is unknown or everywhere. The build adds the prefixes that styles need. */
export function gapsIn(feature: string, data: Identifier | undefined, prefixed = false): Gap[] {
  const support = data?.__compat?.support;
  if (!support) return [];
  const browsers = Object.entries(OLDEST_BROWSERS)
    .filter(([name, version]) =>
      ![support[name as keyof typeof OLDEST_BROWSERS] ?? []].flat()
        .some((statement) => isIn(version, statement) && (prefixed || !statement.prefix))
    )
    .map((browser) => browser.join(" "));
  return browsers.length > 0 ? [{ feature, browsers }] : [];
}

/** For a name that several features share: it is a gap only if all of them are. */
export function gapsInAll(feature: string, meanings: Identifier[] = [], prefixed = false): Gap[] {
  const gaps = meanings.map((data) => gapsIn(feature, data, prefixed));
  return gaps.every((gap) => gap.length > 0) ? gaps[0] ?? [] : [];
}

/** Every feature under these, at any depth, by its name. */
export function indexOf(wholes: Identifier[]): Map<string, Identifier[]> {
  const index = new Map<string, Identifier[]>();
  function add(whole: Identifier): void {
    for (const [key, part] of Object.entries(whole) as [string, Identifier][]) {
      if (key === "__compat") continue;
      const name = key.replace(/_static$/, "");
      index.set(name, [...index.get(name) ?? [], part]);
      add(part);
    }
  }
  wholes.forEach(add);
  return index;
}
