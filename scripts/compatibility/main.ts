/** Holds the built page, with its games and libraries, to the oldest supported browsers. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { faultsIn } from "./faults.ts";

const ASSETS = join(import.meta.dirname, "../../dist/client/assets");

const files = readdirSync(ASSETS)
  .filter((name) => /\.(js|css)$/.test(name))
  .map((name) => ({ name, text: readFileSync(join(ASSETS, name), "utf8") }));
const faults = faultsIn(files);
if (faults.length > 0) {
  console.error(faults.join("\n"));
  console.error('\n"Older browsers", in docs/pages.md, says what to do.');
  process.exitCode = 1;
} else {
  console.log(`Checked ${files.length} built files against the oldest supported browsers`);
}
