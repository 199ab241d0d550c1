import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { expect, test, vi } from "vitest";
import { replayCommand } from "../../../server/cli/replay.ts";
import { MAX_FILE_BYTES } from "../../../shared/replay/format.ts";
import { fileOf, record } from "../../shared/replay/recorded.ts";
import { CATALOGUE, findGame } from "../../support/games.ts";
import { scratchDirectory } from "../store/harness.ts";

const recorded = record(findGame("air-hockey"), { bots: ["easy", "hard"] });
const better = { outcome: { ...recorded.details.outcome, scores: [21, 0] } };

async function verify(path, ...flags) {
  const lines = [];
  const spies = ["log", "error"].map((name) =>
    vi.spyOn(console, name).mockImplementation((line) => lines.push(line))
  );
  await replayCommand(CATALOGUE).parseAsync(["verify", path, ...flags], { from: "user" });
  for (const spy of spies) spy.mockRestore();
  const { exitCode } = process;
  process.exitCode = 0;
  return { exitCode, output: lines.join("\n") };
}

function saved(text) {
  const path = join(scratchDirectory(), "match.replay.json");
  writeFileSync(path, text);
  return path;
}

test.each([
  ["a true replay", fileOf(recorded), 0, /Matches: Air Hockey, \d+:\d\d, \d–\d\.$/],
  ["one with a byte order mark", `\ufeff${fileOf(recorded)}`, 0, /Matches/],
  ["a better score", fileOf(recorded, better), 1, /Does not match: outcome differs at \d+:\d\d\.$/],
  ["other rules, same match", fileOf(recorded, { rules: "old" }), 0, /Matches.*rules differ/],
  ["other rules and play", fileOf(recorded, { ...better, rules: "old" }), 1, /not.*rules differ/],
  ["an unknown game", fileOf(recorded, { game: "curling" }), 1, /"curling"/],
  ["half a file", fileOf(recorded).slice(0, 2000), 1, /cut off/],
  ["a letter", "Dear Sam", 1, /not a Fieldhouse replay/],
  ["a huge file", "é".repeat(MAX_FILE_BYTES), 1, /too large.*6 MB/],
])("%s gets one line that says so", async (_, text, exitCode, message) => {
  const answer = await verify(saved(text));
  expect(answer).toEqual({ exitCode, output: expect.stringMatching(message) });
  expect(answer.output).not.toContain("\n");
});

test("a missing file and a folder are told apart", async () => {
  const folder = scratchDirectory();
  expect((await verify(join(folder, "gone"))).output).toMatch(/gone: There is no such file/);
  expect(await verify(folder)).toEqual({ exitCode: 1, output: expect.stringMatching(/a folder/) });
});

test("--json gives the verdict as data, whatever it is", async () => {
  const json = async (text) => JSON.parse((await verify(saved(text), "--json")).output);
  const { outcome } = recorded.details;
  expect(await json(fileOf(recorded))).toMatchObject({ matches: true, divergence: null, outcome });
  expect(await json("{}")).toMatchObject({ matches: false, reason: "foreign" });
});
