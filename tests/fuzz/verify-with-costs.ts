/** Verifies replay files in a process of its own, and prints the verdicts with what they cost. */

import process from "node:process";
import { loadCatalogue } from "../../server/cli/games.ts";
import { verifyFile } from "../../server/cli/replay-verdict.ts";

const catalogue = await loadCatalogue();
const reasons = [];
for (const file of process.argv.slice(2)) reasons.push((await verifyFile(catalogue, file)).reason);
const peakMegabytes = Deno.readTextFileSync("/proc/self/status").match(/VmHWM:\s+(\d+)/)[1] / 1024;
console.log(JSON.stringify({ reasons, peakMegabytes, cpuSeconds: process.cpuUsage().user / 1e6 }));
