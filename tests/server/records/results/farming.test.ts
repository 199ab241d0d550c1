/** Ways to gain a rating without earning it, and honest play that looks like them. */

import { expect, test } from "vitest";
import { ticksIn } from "../../../../shared/sim/time.ts";
import { testStore } from "../../store/harness.ts";
import { board, career, DAY, enrolled, NOW, play } from "./matches.ts";

const ONE_NETWORK = { networks: [0, 0] };
const moveOf = (rating) => rating && rating.after - rating.before;

async function arcade(count) {
  const store = await testStore();
  let at = NOW;
  /** Returns how far each rating moved, and why the winner's moved less. */
  async function beat(winner, loser, details = {}) {
    const saved = await play(store, [[winner], [loser]], [7, 0], { at: at += 1000, ...details });
    const [gain, loss] = saved.ratings.map(moveOf);
    return { gain, loss, discount: saved.discounts[0] };
  }
  return { store, ids: await enrolled(store, count), beat };
}

test("forty forfeits in the countdown give nothing, and each costs its leaver", async () => {
  const { store, ids: [ann, ...stooges], beat } = await arcade(41);
  for (const stooge of stooges) {
    expect(await beat(ann, stooge, { leavers: [1], leftAt: [null, 0] }))
      .toEqual({ gain: null, loss: -37, discount: "barelyBegun" });
  }
  expect(await career(store, ann)).toMatchObject({ ratings: [], matchCount: 40 });
});

test("it is when the rival left that matters, not how long the bot was played after", async () => {
  const { ids: [ann, bob, cat], beat } = await arcade(3);
  const leftAfter = (seconds) => ({ ticks: 9000, leavers: [1], leftAt: [null, ticksIn(seconds)] });
  expect((await beat(ann, bob, leftAfter(29))).gain).toBeNull();
  expect(await beat(ann, cat, leftAfter(30))).toEqual({ gain: 69, loss: -37, discount: null });
});

test("wins over one player fade to nothing for both, for a week, and only that way round", async () => {
  const { ids: [ann, bob, cat], beat } = await arcade(3);
  const wins = [];
  for (let count = 0; count < 6; count++) wins.push(await beat(ann, bob));
  expect(wins.map(({ gain }) => gain)).toEqual([69, 41, 23, 11, null, null]);
  expect(wins[5]).toEqual({ gain: null, loss: null, discount: "sameRival" });

  expect((await beat(ann, bob, { leavers: [1], leftAt: [null, 9000] })).loss).toBeLessThan(0);
  expect((await beat(ann, cat)).discount).toBeNull();
  expect((await beat(bob, ann)).discount).toBeNull();
  expect((await beat(ann, bob, { at: NOW + 8 * DAY })).discount).toBeNull();
});

test("arranged draws fade too", async () => {
  const { store, ids: [ann, bob] } = await arcade(2);
  const draws = [];
  for (let count = 0; count < 5; count++) draws.push(await play(store, [[ann], [bob]], [3, 3]));
  expect(moveOf(draws[0].ratings[0])).toBeGreaterThan(0);
  expect(draws[4].ratings).toEqual([null, null]);
});

test("wins over newcomers fade to nothing if they are from the winner's own network", async () => {
  const { ids: [ann, bob, ...newcomers], beat } = await arcade(14);
  const [near, far] = [[], []];
  for (const id of newcomers.slice(0, 6)) near.push(await beat(ann, id, ONE_NETWORK));
  for (const id of newcomers.slice(6)) far.push(await beat(bob, id, { networks: [0, 1] }));
  expect(near.map(({ gain }) => gain > 0)).toEqual([true, true, true, true, false, false]);
  expect(near[5]).toMatchObject({ discount: "sameNetwork", loss: expect.any(Number) });
  expect(far.map(({ discount }) => discount)).toEqual(Array(6).fill(null));
});

test("forfeits do not turn a newcomer into a regular", async () => {
  const { ids: [ann, bob, stooge, other], beat } = await arcade(4);
  for (let count = 0; count < 6; count++) {
    await beat(bob, stooge, { leavers: [1], leftAt: [null, 0] });
  }
  await beat(ann, other, ONE_NETWORK);
  expect((await beat(ann, stooge, ONE_NETWORK)).discount).toBe("sameNetwork");
});

test("a class behind one router is rated from its first match, and soon in full", async () => {
  const { store, ids, beat } = await arcade(10);
  // A round robin, in which the pupil earlier in the register always wins.
  const circle = [...ids.keys()];
  const rounds = [];
  for (let round = 1; round < ids.length; round++) {
    const results = [];
    for (let table = 0; table < ids.length / 2; table++) {
      const [winner, loser] = [circle[table], circle.at(-1 - table)].sort();
      results.push(await beat(ids[winner], ids[loser], ONE_NETWORK));
    }
    rounds.push(results);
    circle.splice(1, 0, circle.pop());
  }
  expect(rounds[0].map(({ gain }) => gain)).toEqual(Array(5).fill(69));
  expect(rounds.at(-1).map(({ discount }) => discount)).toEqual(Array(5).fill(null));
  const table = (await board(store, "rating")).entries.map(({ crew }) => crew[0].player.id);
  expect([table.length, table[0], table.at(-1)]).toEqual([10, ids[0], ids.at(-1)]);
});

test("against a team, a win counts by half if one of two left at once", async () => {
  const { store, ids: [a, b, c, d, e, f, g, h] } = await arcade(8);
  const whole = await play(store, [[a, b], [c, d]], [7, 0]);
  const early = { leavers: [3], leftAt: [null, null, null, 0] };
  const halved = await play(store, [[e, f], [g, h]], [7, 0], early);
  expect(moveOf(halved.ratings[0]) / moveOf(whole.ratings[0])).toBeCloseTo(0.5, 1);
});
