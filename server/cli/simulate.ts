import { Command, InvalidArgumentError } from "commander";
import { BOT_NAMES, type BotName } from "../../shared/sim/bots.ts";
import { findOptionFault, type Options, optionsFrom, type Range } from "../../shared/sim/card.ts";
import type { Game } from "../../shared/sim/game.ts";
import { type Contest, simulate, type Summary } from "../../shared/sim/simulate.ts";
import { counted } from "../../shared/text/words.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { gameIn, wholeNumber } from "./arguments.ts";
import { showProgress } from "./progress.ts";
import { table } from "./table.ts";

interface Flags {
  matches: number;
  seed: number;
  bots: BotName[];
  option?: Options;
  perSide?: number;
  json?: boolean;
}

function botList(text: string): BotName[] {
  return text.split(",").map((word) => {
    const name = BOT_NAMES.find((known) => known === word.trim().toLowerCase());
    if (!name) throw new InvalidArgumentError(`The bots are ${BOT_NAMES.join(", ")}.`);
    return name;
  });
}

function oneMoreOption(text: string, earlier: Options = {}): Options {
  const [name, choice] = text.split("=").map((word) => word.trim());
  if (!choice) throw new InvalidArgumentError("Write it as name=choice.");
  return { ...earlier, [name]: choice.toLowerCase() };
}

function findContestFault({ card }: Game, { bots, options = {}, perSide }: Contest): string | null {
  const optionFault = findOptionFault(card, options);
  if (optionFault) return `--option: ${optionFault}`;
  const seating = card.seating(optionsFrom(card, { ...card.versus, ...options }));
  const outside = (count: number, { min, max }: Range) => count < min || count > max;
  const span = ({ min, max }: Range) => min === max ? `${min}` : `${min} to ${max}`;
  if (outside(bots.length, seating.sides)) {
    return `--bots needs one name for each side, and ${card.title} has ${span(seating.sides)}.`;
  }
  if (perSide !== undefined && outside(perSide, seating.perSide)) {
    return `--per-side must be ${span(seating.perSide)} for ${card.title}.`;
  }
  return null;
}

/** A row for each figure, however the game nests them. A list of numbers, by side, is one row. */
function statRows(name: string, value: unknown): string[][] {
  const isNest = (part: unknown): part is object => typeof part === "object" && part !== null;
  if (!isNest(value)) return [[name, String(value)]];
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, part]) => statRows(`${name} ${key}`, part));
  }
  return value.some(isNest)
    ? value.flatMap((part, index) => statRows(`${name} ${index + 1}`, part))
    : [[name, value.map(String).join(", ")]];
}

function describe(game: Game, bots: readonly BotName[], summary: Summary): string {
  const share = (count: number) => `${count} (${Math.round(100 * count / summary.matches)}%)`;
  const rows = [
    ...bots.map((name, side) => [`side ${side + 1} (${name}) won`, share(summary.wins[side])]),
    ["unfinished", share(summary.unfinished)],
    ["median length", `${summary.medianSeconds} s`],
    ...Object.entries(summary.stats).flatMap(([name, value]) => statRows(name, value)),
    ["checksum", summary.checksum],
  ];
  return table(`${game.card.title}, ${counted(summary.matches, "match", "matches")}`, rows);
}

export function simulateCommand(catalogue: Catalogue): Command {
  return new Command("simulate")
    .description("play matches between bots, with no server or browser")
    .argument("<game>", "the game to play", gameIn(catalogue))
    .option("--matches <n>", "how many matches", wholeNumber(1, 1_000_000), 100)
    .option(
      "--seed <n>",
      "the same seed gives the same matches",
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      1,
    )
    .option("--bots <a,b>", `one for each side: ${BOT_NAMES.join(", ")}`, botList, [
      "normal",
      "normal",
    ])
    .option("--per-side <n>", "players on each side", wholeNumber(1, 8))
    .option("--option <name=choice>", "one of the game's options; may be repeated", oneMoreOption)
    .option("--json", "print one JSON object")
    .addHelpText(
      "after",
      "\nExample:\n  fieldhouse simulate air-hockey --matches 200 --bots hard,normal",
    )
    .action((game: Game, flags: Flags, command: Command) => {
      const contest = { bots: flags.bots, options: flags.option, perSide: flags.perSide };
      const fault = findContestFault(game, contest);
      if (fault) command.error(`error: ${fault}`);
      const summary = simulate(game, contest, flags.matches, flags.seed, (done) => {
        if (!flags.json) showProgress(done, flags.matches, "matches");
      });
      console.log(flags.json ? JSON.stringify(summary) : describe(game, flags.bots, summary));
    });
}
