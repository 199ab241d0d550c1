/** `fieldhouse play <name>`: the play inspector, with no browser. */

import { TICK, ticksIn } from "fieldhouse/rules";
import { wholeNumber } from "fieldhouse/server";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { drawFrame, type View, VIEWS } from "../rules/inspection/blocks.ts";
import { exampleOf, findPlay } from "../rules/inspection/examples.ts";
import { type Rehearsal, rehearse } from "../rules/inspection/rehearsal.ts";
import { describeCommand, describeSetting } from "../rules/inspection/words.ts";
import { PLAYS } from "../rules/plays/library.ts";
import type { Play } from "../rules/plays/play.ts";
import { paintPng } from "./picture.ts";

interface Flags {
  seed: number;
  every: number;
  view?: View;
  out?: string;
  json?: boolean;
}

function playArgument(text: string): Play {
  const play = findPlay(text);
  if (play) return play;
  throw new InvalidArgumentError(`"fieldhouse play" with no name lists the plays.`);
}

function listPlays({ json }: Flags): void {
  if (json) return console.log(JSON.stringify(PLAYS.map(({ name, call }) => ({ name, call }))));
  const width = Math.max(...PLAYS.map(({ name }) => name.length));
  for (const { name, call } of PLAYS) console.log(`${name.padEnd(width)}  ${call}`);
}

/** The last frame is always among them. */
async function writePictures(
  { frames }: Rehearsal,
  folder: string,
  flags: Flags,
): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const files = [];
  for (const view of flags.view ? [flags.view] : VIEWS) {
    for (const [tick, actors] of frames.entries()) {
      if (tick % flags.every !== 0 && tick !== frames.length - 1) continue;
      const file = join(folder, `${view}-${String(tick).padStart(4, "0")}.png`);
      await writeFile(file, paintPng(drawFrame(actors, view)));
      files.push(file);
    }
  }
  return files;
}

async function inspect(play: Play, flags: Flags, command: Command): Promise<void> {
  const rehearsal = rehearse(exampleOf(play, flags.seed));
  const { plan, log } = rehearsal;
  const folder = flags.out ?? join("plays", `${play.name}-${flags.seed}`);
  const pictures = await writePictures(rehearsal, folder, flags).catch((error: Error) =>
    command.error(`error: cannot write pictures to "${folder}": ${error.message}`)
  );
  const ticks = log.at(-1)!.tick;
  const setting = describeSetting(plan);
  if (flags.json) {
    const commands = log.map(({ tick, command }) => ({ tick, command }));
    return console.log(JSON.stringify({ name: play.name, setting, ticks, commands, pictures }));
  }
  console.log(`${play.name}: ${setting}\n\ntick  to        command`);
  for (const { tick, command } of log) {
    console.log(
      `${String(tick).padStart(4)}  ${command.to.padEnd(8)}  ${describeCommand(command)}`,
    );
  }
  console.log(`\n${(ticks * TICK).toFixed(2)} s. Wrote ${pictures.length} pictures to ${folder}`);
}

export function playCommand(): Command {
  return new Command("play")
    .description("run one baseball play: print its commands by tick, and write its frames")
    .argument("[name]", "the kind of play; with none, list them", playArgument)
    .option("--seed <number>", "which example of it", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option("--every <ticks>", "ticks between pictures", wholeNumber(1, ticksIn(60)), 10)
    .addOption(new Option("--view <view>", "draw only one view").choices(VIEWS))
    .option("--out <folder>", "where the pictures go (default: plays/<name>-<seed>)")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  fieldhouse play home-run --seed 2")
    .action((play: Play | undefined, flags: Flags, command: Command) =>
      play ? inspect(play, flags, command) : listPlays(flags)
    );
}
