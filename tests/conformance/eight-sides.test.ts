import { expect, test } from "vitest";
import { MARK_OUTLINES } from "../../shared/art/marks.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { pointsFor } from "../../shared/results/cup-points.ts";
import { inTurn } from "../../testing/contests.ts";
import { record, scriptOf } from "../../testing/recording.ts";
import { roomFor } from "../../testing/room.ts";
import { TAG } from "./tag.ts";

test("each of eight sides has a name, a colour, a mark and a shape of its own", () => {
  const parts = ["name", "hex", "mark"].map((part) => SIDES.map((side) => side[part]));
  for (const values of [...parts, MARK_OUTLINES.map(String)]) expect(new Set(values).size).toBe(8);
});

test("eight phones take a side each, play, and are each shown all eight in the result", () => {
  const room = roomFor(TAG);
  room.enter("TV", { role: "screen" });
  const phones = SIDES.map((_, side) => room.enter(`Player ${side}`, { role: "phone" }));
  room.start();
  expect(phones.map(({ seat }) => room.party.match.setup.sides[seat])).toEqual([...SIDES.keys()]);

  room.run(30, () => room.party.phase.name === "result");
  room.run(1);
  for (const { client, person } of phones) {
    const labels = client.sceneOf(person.id).scene.elements.sides.items.map(({ label }) => label);
    expect(labels).toEqual(SIDES.map(({ mark, name }) => `${mark} ${name}: 0`));
  }
});

test("a replay file holds eight sides", async () => {
  const recorded = record(TAG, { bots: inTurn(["hard", "easy"], 8) });
  const script = await scriptOf(TAG, recorded);
  expect(script.replay.outcome.ranks).toHaveLength(8);
  expect(new Playback(script).at(script.ticks).state).toEqual(recorded.world.state);
});

test("in a cup, each of eight places is worth more than the next", () => {
  const ranks = [...SIDES.keys()];
  expect(ranks.map((side) => pointsFor(ranks, side))).toEqual([12, 10, 9, 7, 5, 3, 2, 0]);
});
