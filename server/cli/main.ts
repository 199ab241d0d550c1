import { Command } from "commander";
import process from "node:process";
import manifest from "../../package.json" with { type: "json" };
import { GAME_COMMANDS } from "../games/command-registry.ts";
import { StartFault } from "../settings.ts";
import { StoreUnusable } from "../store/faults.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { loadtestCommand } from "./loadtest.ts";
import { replayCommand } from "./replay.ts";
import { serveCommand } from "./serve.ts";
import { simulateCommand } from "./simulate.ts";

const program = new Command("fieldhouse").description(manifest.description).version(
  manifest.version,
);
const commands = [
  serveCommand,
  simulateCommand,
  loadtestCommand,
  replayCommand(),
  backupCommand,
  restoreCommand,
  ...GAME_COMMANDS,
];
for (const command of commands) program.addCommand(command.showSuggestionAfterError(false));

// With `isDefault`, commander would take a mistyped command for an argument of `serve`.
const words = process.argv.slice(2);
const wantsServer = words.length === 0 ||
  serveCommand.options.some(({ long }) => long === words[0].split("=")[0]);

program.showSuggestionAfterError(false)
  .parseAsync(wantsServer ? ["serve", ...words] : words, { from: "user" })
  .catch((error) => {
    if (!(error instanceof StartFault || error instanceof StoreUnusable)) throw error;
    program.error(`error: ${error.message}`);
  });
