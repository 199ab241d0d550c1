import { Command, Option } from "commander";
import { fileURLToPath } from "node:url";
import process from "node:process";
import type { Catalogue } from "../games/catalogue.ts";
import { startLogging } from "../base/logging.ts";
import { readSettings } from "../base/settings.ts";
import { within } from "../base/within.ts";
import { wholeNumber } from "./arguments.ts";
import { startJobs } from "./games.ts";
import { Shutdown } from "./shutdown.ts";
import { planSiblings, SIBLING_FLAG, startSiblings } from "./siblings.ts";
import { welcomeMessage } from "./welcome.ts";

/** A server that is told to stop, and needs longer to start, is waiting for Redis and has no rooms. */
const FINISH_STARTING_MS = 2000;
const MAX_PROCESSES = 64;

interface ServeOptions {
  https?: boolean;
  processes: number;
  sibling?: boolean;
}

async function serve(catalogue: Catalogue, options: ServeOptions): Promise<void> {
  const settings = readSettings(
    options.processes > 1
      ? { ...process.env, SERVER_NAME: process.env.SERVER_NAME || "main" }
      : process.env,
  );
  const siblings = planSiblings(settings, options.processes);
  await startLogging(settings);
  // Loaded late, so that the other commands start without them.
  const { startServer } = await import("./start-server.ts");
  const { homeCertificate, operatorCertificate } = await import("../http/certificate.ts");
  const selfSigned = !settings.tls && !!options.https;
  const certificate = selfSigned
    ? await homeCertificate(settings.dataDir)
    : settings.tls && operatorCertificate(settings.tls);
  const clientDir = fileURLToPath(new URL("../client", import.meta.url));
  const arcade = { catalogue, jobs: startJobs(catalogue), clientDir };
  // The launcher, in bin/, sets these two.
  const { FIELDHOUSE_DEFAULT_ROUTE: defaultRoute, FIELDHOUSE_STOP_WITH_INPUT: stopsWithInput } =
    process.env;
  const starting = startServer({ ...settings, siblings, defaultRoute }, arcade, certificate);

  // The server takes rooms before its siblings are open, so it must be ready to save them already.
  const shutdown = new Shutdown();
  shutdown.include(async () => (await within(FINISH_STARTING_MS, starting))?.stop());
  const stop = () => void shutdown.begin();
  process.on("SIGINT", stop).on("SIGTERM", stop);
  if (options.sibling || stopsWithInput) process.stdin.on("end", stop).resume();

  const server = await starting;
  if (shutdown.begun) return;
  const others = startSiblings(siblings);
  shutdown.include(others.stop);
  await others.opened.catch(({ message }: Error) => {
    if (!shutdown.begun) console.error(`error: ${message}`);
    return shutdown.begin(1);
  });
  if (shutdown.begun) return;
  console.log(welcomeMessage(server, settings, { selfSigned, inTerminal: process.stdout.isTTY }));
}

export function serveCommand(catalogue: Catalogue): Command {
  return new Command("serve")
    .description("run the arcade; settings such as PORT come from the environment")
    .option("--https", "serve with a certificate made on first use, so that phones can give tilt")
    .option(
      "--processes <count>",
      "how many cores to use; more than one needs REDIS_URL and DATABASE_URL",
      wholeNumber(1, MAX_PROCESSES),
      1,
    )
    .addOption(new Option(SIBLING_FLAG).hideHelp())
    .addHelpText("after", "\nExample:\n  PORT=8080 fieldhouse serve --https")
    .action((options: ServeOptions) => serve(catalogue, options));
}
