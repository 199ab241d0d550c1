import type { Program } from "acorn";
import { POLYFILLED } from "../../client/browser/missing-calls.ts";
import { ALLOWED } from "./allowed.ts";
import { gapsInScript, namesDefinedIn, parseScript } from "./scripts.ts";
import { gapsInStyles } from "./styles.ts";
import type { Gap } from "./support.ts";

/** As gaps are named: `Map.groupBy` for a class's own call, and `.toSorted` for a method. */
const SUPPLIED = POLYFILLED.flatMap(([owner, calls]) =>
  calls.map((call) => `${typeof owner === "function" ? owner.name : ""}.${call}`)
);

/** To allow a property is to allow its values, as in `cursor: grab`. */
function isAllowed(feature: string): boolean {
  return ALLOWED.has(feature.split(": ")[0]);
}

function describe(file: string, gaps: Gap[]): string[] {
  return gaps
    .filter(({ feature }) => !SUPPLIED.includes(feature) && !isAllowed(feature))
    .map(({ feature, browsers }) => `${file}: ${feature} is not in ${browsers.join(", ")}`);
}

/** A line for each thing in these built files that would fail in a supported browser. */
export function faultsIn(files: { name: string; text: string }[]): string[] {
  const faults: string[] = [];
  const scripts = new Map<string, Program>();
  for (const { name, text } of files) {
    try {
      if (name.endsWith(".css")) faults.push(...describe(name, gapsInStyles(text)));
      // The polyfills name newer calls in order to supply them.
      else if (!name.startsWith("polyfills-")) scripts.set(name, parseScript(text));
    } catch (error) {
      faults.push(`${name}: its syntax is too new, or wrong: ${(error as Error).message}`);
    }
  }
  const ownNames = new Set([...scripts.values()].flatMap(namesDefinedIn));
  for (const [name, script] of scripts) {
    faults.push(...describe(name, gapsInScript(script, ownNames)));
  }
  return [...new Set(faults)];
}
