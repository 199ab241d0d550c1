import process from "node:process";
import { Command } from "commander";
import type { Catalogue } from "../games/catalogue.ts";
import { verifyFile } from "./replay-verdict.ts";

export function replayCommand(catalogue: Catalogue): Command {
  const replay = new Command("replay").description("work with replay files")
    // Unlike "after", this is inherited by `verify`.
    .addHelpText("afterAll", "\nExample:\n  fieldhouse replay verify final.replay.json");
  replay.command("verify")
    .description("play a replay again from its inputs, and exit with 0 if it matches")
    .argument("<file>", "a downloaded replay")
    .option("--json", "print the verdict as JSON")
    .action(async (file: string, { json }: { json?: boolean }) => {
      const verdict = await verifyFile(catalogue, file);
      if (json) console.log(JSON.stringify(verdict));
      else console[verdict.matches ? "log" : "error"](`${file}: ${verdict.message}`);
      process.exitCode = verdict.matches ? 0 : 1;
    });
  return replay;
}
