/** The far end of `generator-process.ts`. */

import process from "node:process";
import { createInterface } from "node:readline";
import { loadCatalogue } from "../server/cli/games.ts";
import { type Generator, startGenerator } from "./generator.ts";
import type { Call, SentPlan } from "./generator-process.ts";

// Ctrl-C reaches every process of the test. This one waits to be told, so that it can leave properly.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
// With its parent gone there is nobody to answer, but there are still rooms to leave.
process.stdout.on("error", () => {});

const catalogue = await loadCatalogue();
let generator: Generator | null = null;
for await (const line of createInterface(process.stdin)) {
  if (generator) {
    const { id, method, rooms }: Call = JSON.parse(line);
    void generator[method](rooms).then((value) =>
      process.stdout.write(`${JSON.stringify({ id, value })}\n`)
    );
  } else {
    const plan: SentPlan = JSON.parse(line);
    generator = await startGenerator({
      ...plan,
      games: plan.games.map((id) => catalogue.find(id)!),
    });
  }
}
await generator?.leave();
process.exit(0);
