import { Command, InvalidArgumentError } from "commander";
import process from "node:process";
import type { LoadReport } from "../../loadtest/run.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { MAX_SPECTATORS } from "../../shared/protocol/party-view.ts";
import type { Game } from "../../shared/sim/game.ts";
import { gameArgument, wholeNumber } from "./arguments.ts";
import { showProgress } from "./progress.ts";
import { table } from "./table.ts";

interface Flags {
  url?: string;
  game?: readonly Game[];
  rooms: number;
  seconds: number;
  phones?: boolean;
  spectators: number;
  delay: number;
  jitter: number;
  json?: boolean;
}

const WARM_UP_SECONDS = 4;

function gameList(text: string): readonly Game[] {
  return text.trim() === "all" ? GAMES : text.split(",").map(gameArgument);
}

function origin(text: string): string {
  const url = URL.parse(text.trim().replace(/^ws/, "http"));
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError("It must be an address such as http://localhost:2567.");
}

function describe({ server, tickLateMs, ...report }: LoadReport): string {
  const late = `${tickLateMs.p50.toFixed(1)} ms (median), ${
    tickLateMs.p99.toFixed(1)
  } ms (99th percentile)`;
  return table(`${report.rooms} rooms, ${report.clients} clients`, [
    ["inputs from each player", `${report.inputsPerClientSecond.toFixed(1)} a second`],
    ["received by each client", `${Math.round(report.downBytesPerClientSecond)} B/s`],
    [server ? "ticks late by" : "ticks late by about", late],
    ...server
      ? [
        [
          "server CPU",
          `${Math.round(100 * server.coresUsed)}% of a core, ${
            Math.round(server.cpuMicrosPerRoomSecond)
          } µs per room-second`,
        ],
        ["server memory", `${Math.round(server.rssMegabytes)} MB`],
      ]
      : [["server CPU and memory", "set ADMIN_TOKEN to see them"]],
    ["errors", `${report.errors}`],
    ...Object.entries(report.errorMessages).map((
      [message, count],
    ) => [`  ${count} times`, message]),
  ]);
}

async function loadtest(flags: Flags, command: Command): Promise<void> {
  const delayed = flags.delay > 0 || flags.jitter > 0;
  if (delayed && flags.url?.startsWith("https")) {
    command.error("error: --delay and --jitter need an http:// --url.");
  }
  // Exiting, unlike dying of the signal, also ends a server that the test started.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  const { runLoad } = await import("../../loadtest/run.ts");
  const report = await runLoad({
    target: flags.url
      ? { origin: flags.url, adminToken: process.env.ADMIN_TOKEN?.trim() || undefined }
      : null,
    games: flags.game ?? [GAMES[0]],
    rooms: flags.rooms,
    warmUpSeconds: WARM_UP_SECONDS,
    seconds: flags.seconds,
    phones: flags.phones ?? false,
    spectators: flags.spectators,
    delay: delayed ? { roundTripMs: flags.delay, jitterMs: flags.jitter } : null,
  }, { progress: flags.json ? undefined : showProgress })
    .catch((error: Error) => command.error(`error: ${error.message}`));
  const rounded = (_: string, value: unknown) =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  console.log(flags.json ? JSON.stringify(report, rounded) : describe(report));
  process.exit(report.errors > 0 ? 1 : 0);
}

export const loadtestCommand = new Command("loadtest")
  .description("fill a server of your own with simulated players, over real sockets")
  .option("--url <address>", "the server; with none, the test starts one", origin)
  .option(
    "--game <ids>",
    `one game, several with commas, or "all" (default: ${GAMES[0].card.id})`,
    gameList,
  )
  .option("--rooms <n>", "how many rooms, each with every seat taken", wholeNumber(1, 20_000), 50)
  .option("--seconds <n>", "how long to measure", wholeNumber(1, 3600), 10)
  .option("--phones", "play by phone, with one screen in each room")
  .option("--spectators <n>", "in each room", wholeNumber(0, MAX_SPECTATORS), 0)
  .option("--delay <ms>", "add to each round trip", wholeNumber(0, 1000), 0)
  .option("--jitter <ms>", "vary each trip by up to this much", wholeNumber(0, 500), 0)
  .option("--json", "print one JSON object")
  .addHelpText(
    "after",
    "\nExample:\n  fieldhouse loadtest --game air-hockey --rooms 200 --seconds 30",
  )
  .action(loadtest);
