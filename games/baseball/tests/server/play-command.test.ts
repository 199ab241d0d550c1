import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { playCommand } from "../../server/play-command.ts";
import { COLOURS, PICTURE } from "../../rules/inspection/blocks.ts";
import { PLAYS } from "../../rules/plays/library.ts";

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "fieldhouse-play-"))));
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

async function run(...words) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await playCommand().exitOverride().configureOutput({ writeErr() {} })
    .parseAsync(words, { from: "user" });
  return log.mock.calls.join("\n");
}

function coloursIn(file) {
  const png = readFileSync(file);
  const chunk = (type) => {
    const at = png.indexOf(type);
    return png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4));
  };
  const pixels = inflateSync(chunk("IDAT"));
  expect(pixels.length).toBe((PICTURE.width + 1) * PICTURE.height);
  const hex = (index) => "#" + chunk("PLTE").toString("hex", 3 * index, 3 * index + 3);
  return [...new Set(pixels)].map(hex);
}

test("with no name, it lists every play", async () => {
  expect((await run()).split("\n").map((line) => line.split(" ")[0]))
    .toEqual(PLAYS.map(({ name }) => name));
});

test("it prints a play's commands by tick, and draws both views in blocks", async () => {
  const printed = await run("Double Play 6-4-3", "--out", folder, "--every", "60");
  expect(printed).toMatch(/^ +0 {2}ball +launch at \d+ mph$/m);
  expect(printed).toMatch(/^ +\d+ {2}umpire +report "Double play!"$/m);
  expect(readdirSync(folder)).toContain("camera-0060.png");
  expect(coloursIn(join(folder, "above-0060.png")))
    .toEqual(expect.arrayContaining([COLOURS.idle, COLOURS.busy, COLOURS.runner, COLOURS.ball]));
});

test("--json gives the commands as data, and the pictures that were written", async () => {
  const words = ["home-run", "--json", "--view", "camera", "--every", "3600", "--out", folder];
  const { commands, pictures, ticks } = JSON.parse(await run(...words));
  expect(commands.at(-1)).toMatchObject({ tick: ticks, command: { do: "report" } });
  expect(pictures).toEqual(readdirSync(folder).sort().map((name) => join(folder, name)));
});

test("a wrong name, number or folder gets one line that names it", async () => {
  await expect(run("triple-play")).rejects.toThrow(/'triple-play'.*lists the plays/);
  await expect(run("triple", "--every", "0")).rejects.toThrow(/--every.*from 1 to/);
  writeFileSync(join(folder, "file"), "");
  await expect(run("triple", "--out", join(folder, "file"))).rejects.toThrow(
    /cannot write pictures/,
  );
});
