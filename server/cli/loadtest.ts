import { Command, InvalidArgumentError, Option } from "commander";
import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import { reportPage } from "../../loadtest/report/page.ts";
import * as words from "../../loadtest/report/words.ts";
import type { LoadPlan, LoadReport } from "../../loadtest/run.ts";
import { judge, type Thresholds, type Verdict } from "../../loadtest/thresholds.ts";
import type { LoadWatcher } from "../../loadtest/trial.ts";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { MAX_SPECTATORS } from "../../shared/protocol/party-view.ts";
import { BOT_LEVELS, type BotLevel, type Game } from "../../shared/sim/game.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { gameIn, wholeNumber } from "./arguments.ts";
import { showProgress } from "./progress.ts";
import { table } from "./table.ts";

interface Flags extends Thresholds {
  url?: string;
  game: readonly Game[];
  rooms?: number;
  seconds: number;
  findCapacity?: boolean;
  from?: number;
  processes: number;
  bots?: BotLevel;
  phones?: boolean;
  spectators: number;
  delay: number;
  jitter: number;
  roomSeconds: number;
  dropSeconds: number;
  steady?: boolean;
  report?: string;
  json?: boolean;
}

const WARM_UP_SECONDS = 4;
const ROOMS = { usual: 50, most: 20_000 };
const RAMP = { firstRooms: 20, lateMs: 8, report: "fieldhouse-capacity.html" };
/** So that the charts of a test with a given number of rooms have five points. */
const CHART_STOPS = 4;
const INTERRUPTED = 130;

function gameList(catalogue: Catalogue, text: string): readonly Game[] {
  return text.trim() === "all" ? catalogue.games : text.split(",").map(gameIn(catalogue));
}

function origin(text: string): string {
  const url = URL.parse(text.trim().replace(/^ws/, "http"));
  if (url && /^https?:$/.test(url.protocol)) return url.origin + basePathOf(url.href);
  throw new InvalidArgumentError("It must be an address such as http://localhost:2567.");
}

function amount(text: string): number {
  if (/^\s*\d+(\.\d+)?\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number, 0 or more.");
}

/** Asked before the test, so that minutes of measuring are not lost to a mistyped folder. */
function canWrite(file: string): boolean {
  try {
    const exists = existsSync(file);
    const place = exists ? file : dirname(file);
    accessSync(place, constants.W_OK);
    return /[^/\\]$/.test(file) && statSync(place).isDirectory() !== exists;
  } catch {
    return false;
  }
}

function planFrom(flags: Flags): LoadPlan {
  const { url, seconds, processes, bots, spectators, roomSeconds, dropSeconds } = flags;
  const delayed = flags.delay > 0 || flags.jitter > 0;
  return {
    ...{ seconds, processes, bots, spectators },
    target: url ? { origin: url, adminToken: process.env.ADMIN_TOKEN?.trim() || undefined } : null,
    games: flags.game,
    rooms: flags.rooms ?? (flags.findCapacity ? ROOMS.most : ROOMS.usual),
    stops: flags.report ? CHART_STOPS : 0,
    warmUpSeconds: WARM_UP_SECONDS,
    phones: flags.phones ?? false,
    delay: delayed ? { roundTripMs: flags.delay, jitterMs: flags.jitter } : null,
    churn: flags.steady ? undefined : { roomSeconds, dropSeconds },
  };
}

function findFault(flags: Flags, { target, delay }: LoadPlan): string | null {
  if (delay && flags.url?.startsWith("https")) return "--delay and --jitter need an http:// --url.";
  if (flags.from !== undefined && !flags.findCapacity) return "--from needs --find-capacity.";
  if (target && !target.adminToken && (flags.maxCpu ?? flags.maxMemory) !== undefined) {
    return "--max-cpu and --max-memory need the server's ADMIN_TOKEN.";
  }
  if (flags.report === undefined || canWrite(flags.report)) return null;
  return `--report cannot be written to ${JSON.stringify(flags.report)}.`;
}

const clearProgress = () => showProgress(1, 1, "");

/** A bar on a terminal; and where there are several loads, a row for each as it is measured. */
function watchLive(showsRows: boolean): LoadWatcher {
  let headings = `${words.STEP_COLUMNS.map(([heading]) => heading).join("  ")}\n`;
  return {
    progress: (now) => showProgress(now.done, now.total, words.describeProgress(now)),
    measured(step) {
      clearProgress();
      if (!showsRows) return;
      const cells = words.STEP_COLUMNS.map(([name, cell]) =>
        (cell(step) ?? "-").padStart(name.length)
      );
      console.error(headings + cells.join("  "));
      headings = "";
    },
  };
}

function describe(report: LoadReport, verdicts: Verdict[], file?: string): string {
  return [
    table(words.headline(report), words.findings(report)),
    words.caveat(report),
    ...verdicts.filter(({ passed }) => !passed)
      .map((verdict) => `FAILED ${words.describeVerdict(verdict)}`),
    file && `The report is in ${file}`,
  ].filter(Boolean).join("\n");
}

async function loadtest(given: Flags, command: Command): Promise<void> {
  const flags = given.findCapacity ? { minRooms: 1, report: RAMP.report, ...given } : given;
  const plan = planFrom(flags);
  const fault = findFault(flags, plan);
  if (fault) command.error(`error: ${fault}`);

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
  const showsRows = flags.report !== undefined && !flags.json;
  const watcher = { ...watchLive(showsRows), signal: stop.signal };
  const ramp = { firstRooms: flags.from ?? RAMP.firstRooms, lateMs: flags.maxLate ?? RAMP.lateMs };
  // The client's code is no part of any other command's start.
  const { findCapacity, runLoad } = await import("../../loadtest/run.ts");
  const test = flags.findCapacity
    ? findCapacity({ ...plan, ...ramp }, watcher)
    : runLoad(plan, watcher);
  const report = await test.finally(clearProgress).catch((error: Error) =>
    stop.signal.aborted
      ? command.error("The test was stopped.", { exitCode: INTERRUPTED })
      : command.error(`error: ${error.message}`)
  );

  const thresholds = judge(report, flags);
  const rounded = (_: string, value: unknown) =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  console.log(
    flags.json
      ? JSON.stringify({ ...report, thresholds }, rounded)
      : describe(report, thresholds, flags.report),
  );
  if (flags.report) writeFileSync(flags.report, reportPage(plan, report, thresholds, new Date()));
  process.exit(thresholds.every(({ passed }) => passed) ? 0 : 1);
}

const roomCount = wholeNumber(1, ROOMS.most);
const period = wholeNumber(1, 86_400);

export function loadtestCommand(catalogue: Catalogue): Command {
  const [first] = catalogue.games;
  return new Command("loadtest")
    .description("fill a server of your own with simulated players, over real sockets")
    .option("--url <address>", "the server; with none, the test starts one", origin)
    .addOption(
      new Option("--game <ids>", 'one game, several with commas, or "all"').argParser((text) =>
        gameList(catalogue, text)
      ).default([first], first.card.id),
    )
    .option(
      "--rooms <n>",
      `how many (default: ${ROOMS.usual}), or the most that a ramp tries`,
      roomCount,
    )
    .option("--seconds <n>", "how long to measure each load", wholeNumber(1, 3600), 10)
    .option("--find-capacity", "ramp up until ticks run late")
    .option(
      "--from <n>",
      `the rooms that a ramp starts with (default: ${RAMP.firstRooms})`,
      roomCount,
    )
    .option("--processes <n>", "how many make the load", wholeNumber(1, 64), 1)
    .option("--report <file>", `write an HTML report (a ramp's default: ${RAMP.report})`)
    .option("--json", "print one JSON object")
    .optionsGroup("The players:")
    .addOption(
      new Option("--bots <level>", "one person against bots, and not a person in every seat")
        .choices(BOT_LEVELS),
    )
    .option("--phones", "play by phone, with one screen in each room")
    .option("--spectators <n>", "in each room", wholeNumber(0, MAX_SPECTATORS), 0)
    .option("--delay <ms>", "add to each round trip", wholeNumber(0, 1000), 0)
    .option("--jitter <ms>", "vary each trip by up to this much", wholeNumber(0, 500), 0)
    .option("--room-seconds <n>", "a room's average life, before another replaces it", period, 600)
    .option("--drop-seconds <n>", "a room's average time between reconnections", period, 300)
    .addOption(
      new Option("--steady", "nobody leaves or reconnects").conflicts([
        "roomSeconds",
        "dropSeconds",
      ]),
    )
    .optionsGroup("Thresholds, beyond which the exit code is 1:")
    .option("--max-errors <n>", "over the whole test", wholeNumber(0, 1_000_000), 0)
    .option("--min-rooms <n>", "the rooms held", roomCount)
    .option(
      "--max-late <ms>",
      `tick lateness, 99th percentile; a ramp ends beyond it (default there: ${RAMP.lateMs})`,
      amount,
    )
    .option("--max-input-delay <ms>", "from a press to another device, 99th percentile", amount)
    .option("--max-cpu <percent>", "of one of the server's cores", amount)
    .option("--max-memory <MB>", "the server's", amount)
    .option("--max-traffic <B/s>", "received by each client", amount)
    .addHelpText(
      "after",
      `
Example:
  fieldhouse loadtest --game air-hockey --rooms 200 --seconds 30 --max-late 8
  fieldhouse loadtest --game all --find-capacity`,
    )
    .action(loadtest);
}
