import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readReplay } from "../../../shared/replay/file.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { Script } from "../../../shared/replay/script.ts";
import { findGame } from "../../support/games.ts";

/** Never write this file again: people's downloads are like it. A new format gets a new fixture. */
const FIXTURE = new URL("../../fixtures/air-hockey-v1.replay.json", import.meta.url);

test("a replay in format 1 opens, marks its goals and ends on its score", async () => {
  const replay = await readReplay(readFileSync(FIXTURE, "utf8"));
  const game = findGame(replay.game);
  const playback = new Playback(new Script(game, replay));
  const { ticks, setup } = playback.script;

  expect(replay.seats.map(({ name }) => name)).toEqual(["Normal bot", "Hard bot"]);
  expect(ticks).toBe(6569);
  expect(playback.highlights()).toHaveLength(7);
  expect(game.outcome(playback.at(ticks).confirmed, setup).scores).toEqual([0, 7]);
  expect(playback.at(2490).state.puck).not.toEqual(playback.at(2480).state.puck);
});
