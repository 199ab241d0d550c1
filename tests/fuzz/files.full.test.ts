/** Damaged tuning and replay files of every game. What opens is then played. */

import { execFileSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { ReplayFault } from "../../shared/replay/fault.ts";
import { readReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { Script } from "../../shared/replay/script.ts";
import { findDivergence } from "../../shared/replay/verify.ts";
import { createBotMatch } from "../../shared/sim/simulate.ts";
import { tuningFrom } from "../../shared/sim/tuning.ts";
import { readTuningFile, writeTuningFile } from "../../shared/tuning/tuning-file.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { fileOf, record } from "../shared/replay/recorded.ts";
import { findNaN, Mutator } from "./mutation.ts";

const TUNING_FILES_PER_GAME = 5000;
const REPLAYS_PER_GAME = 1000;

describe.each(GAMES.map((game) => [game.card.id, game]))("%s", (_, game) => {
  test("a tuning file is refused in words, or plays with no NaN", () => {
    const mutator = new Mutator(1);
    const match = () => createBotMatch(game, { bots: ["random", "random"] }, 1);
    let [playing, opened] = [match(), 0];
    for (let count = 0; count < TUNING_FILES_PER_GAME; count++) {
      const knobs = Object.entries(game.tuning).filter(() => mutator.below(4) === 0);
      const values = knobs.map(([name, { min, max }]) => [name, mutator.pick([min, max])]);
      const text = mutator.json(JSON.parse(writeTuningFile(game, Object.fromEntries(values))));
      const reading = readTuningFile(game, text);
      if (reading.fault) continue;
      opened++;
      playing.world.tuning = tuningFrom(game.tuning, reading.changes);
      for (let tick = 0; tick < 10 && !playing.outcome(); tick++) playing.step();
      expect(findNaN(playing.world), text).toBeNull();
      if (playing.outcome()) playing = match();
    }
    expect(Math.min(opened, TUNING_FILES_PER_GAME - opened)).toBeGreaterThan(
      TUNING_FILES_PER_GAME / 20,
    );
  });

  test("a replay is refused as a fault, or verifies and plays with no NaN", async () => {
    const mutator = new Mutator(1);
    const recorded = record(game, { ticks: 150 });
    const whole = JSON.parse(fileOf(recorded));
    let opened = 0;
    for (let count = 0; count < REPLAYS_PER_GAME; count++) {
      const text = count % 2
        ? mutator.json(whole)
        : fileOf({ ...recorded, log: mutator.bytes(recorded.log) });
      const script = await readReplay(text).then((replay) => new Script(game, replay))
        .catch((fault) => fault instanceof ReplayFault ? null : Promise.reject(fault));
      if (!script) continue;
      opened++;
      findDivergence(script);
      const playback = new Playback(script);
      for (const tick of [30.5, 90, Infinity]) expect(findNaN(playback.at(tick)), text).toBeNull();
    }
    expect(Math.min(opened, REPLAYS_PER_GAME - opened)).toBeGreaterThan(REPLAYS_PER_GAME / 20);
  });
});

test("a huge, a deeply nested and a highly compressed replay cost little to refuse", () => {
  const recorded = record(GAMES[0], { ticks: 60 });
  const folder = scratchDirectory();
  const [huge, nested, compressed] = ["huge", "nested", "compressed"].map((name) =>
    join(folder, name)
  );
  writeFileSync(huge, fileOf(recorded));
  truncateSync(huge, 2 ** 31);
  writeFileSync(nested, fileOf(recorded).replace('"setup":', `"setup":${"[".repeat(5e6)}`));
  writeFileSync(compressed, fileOf({ ...recorded, log: new Uint8Array(2 ** 29) }));

  const script = join(import.meta.dirname, "verify-with-costs.ts");
  const costs = JSON.parse(
    execFileSync(process.execPath, ["run", "-A", script, huge, nested, compressed]),
  );
  expect(costs.reasons).toEqual(["oversized", "too-deep", "oversized"]);
  expect(costs.peakMegabytes).toBeLessThan(300);
  expect(costs.cpuSeconds).toBeLessThan(5);
});
