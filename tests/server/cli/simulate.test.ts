import { expect, test } from "vitest";
import { runCli } from "../../support/server-process.ts";

const run = (line) => runCli(line.split(" "));

test("--json prints the summary, and a seed always gives the same one", () => {
  const [first, again, other] = [5, 5, 6].map((seed) =>
    JSON.parse(run(`simulate Air-Hockey --matches 3 --seed ${seed} --bots Hard,idle --json`).stdout)
  );
  expect(Object.keys(first)).toEqual([
    "matches",
    "wins",
    "unfinished",
    "medianSeconds",
    "checksum",
    "stats",
  ]);
  expect(first).toMatchObject({ matches: 3, wins: [3, 0], unfinished: 0 });
  expect(again).toEqual(first);
  expect(other.checksum).not.toBe(first.checksum);
});

test("without it, the summary is for people", () => {
  expect(run("simulate air-hockey --matches 2 --bots hard,idle").stdout).toMatch(
    /side 1 \(hard\) won +2 \(100%\)/,
  );
});

test("figures that a game nests get a row each", () => {
  const { stdout } = run("simulate rowing --matches 1 --bots hard,hard");
  expect(stdout).toMatch(/^ +crews 2 didNotFinish +0$/m);
});

test.each([
  ["simulate chess", "chess"],
  ["simulate air-hockey --matches 0", "--matches"],
  ["simulate air-hockey --seed 1.5", "--seed"],
  ["simulate air-hockey --bots hard,genius", "--bots"],
  ["simulate air-hockey --bots hard", "--bots"],
  ["simulate air-hockey --per-side 2", "--per-side"],
  ["simulate volleyball --option stage=attic", "attic"],
  ["simulate air-hockey --fast", "--fast"],
  ["simulat", "simulat"],
])("`%s` gets one line that names %s", (line, name) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toContain(name);
});
