import { Command } from "commander";
import process from "node:process";
import manifest from "../../package.json" with { type: "json" };
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { GameMistake } from "../../shared/sim/mistake.ts";
import { StartFault } from "../base/settings.ts";
import { StoreUnusable } from "../store/faults.ts";
import { buildCommand, newCommand } from "./authoring.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { loadCatalogue } from "./games.ts";
import { loadtestCommand } from "./loadtest.ts";
import { replayCommand } from "./replay.ts";
import { serveCommand } from "./serve.ts";
import { simulateCommand } from "./simulate.ts";

const program = new Command("fieldhouse").description(manifest.description).version(
  manifest.version,
);

async function run(words: string[]): Promise<void> {
  const isAuthoring = [newCommand, buildCommand].some((command) => command.name() === words[0]);
  const catalogue = await loadCatalogue({
    version: PROTOCOL_VERSION,
    setting: isAuthoring ? "" : undefined,
  });
  const serve = serveCommand(catalogue);
  const commands = [
    serve,
    simulateCommand(catalogue),
    loadtestCommand(catalogue),
    replayCommand(catalogue),
    backupCommand,
    restoreCommand,
    newCommand,
    buildCommand,
    ...catalogue.games.flatMap(({ card }) => catalogue.serverPart(card.id)?.commands?.() ?? []),
  ];
  for (const command of commands) {
    if (program.commands.some((other) => other.name() === command.name())) {
      throw new StartFault(
        `A game adds the command "${command.name()}", but there is one already.`,
      );
    }
    program.addCommand(command.showSuggestionAfterError(false));
  }

  // With `isDefault`, commander would take a mistyped command for an argument of `serve`.
  const wantsServer = words.length === 0 ||
    serve.options.some(({ long }) => long === words[0].split("=")[0]);
  await program.showSuggestionAfterError(false)
    .parseAsync(wantsServer ? ["serve", ...words] : words, { from: "user" });
}

run(process.argv.slice(2)).catch((error) => {
  if (![StartFault, StoreUnusable, GameMistake].some((kind) => error instanceof kind)) throw error;
  program.error(`error: ${error.message}`);
});
