import fc from "fast-check";
import { expect, test } from "vitest";
import { rateMatch, shownRating } from "../../../../server/records/results/ratings.ts";
import { createResults } from "../../../../server/records/results/results.ts";
import { testStore } from "../../store/harness.ts";
import { board, career, enrolled, match, NOW, play } from "./matches.ts";

const directions = ({ ratings }) =>
  ratings.map((move) => move && Math.sign(move.after - move.before));

test("a quick match moves the winner up and the loser down, and pairing sees it", async () => {
  const store = await testStore();
  const results = createResults(store);
  const [ann, bob] = await enrolled(store, 2);
  expect(await results.rating(ann, "regatta")).toBe(1000);

  const saved = await results.record(...match([[ann], [bob]], [3, 7]));
  expect(saved.ratings).toEqual([{ before: 1000, after: 963 }, { before: 1000, after: 1069 }]);
  expect(await results.rating(bob, "regatta")).toBe(1069);
  expect(await results.rating(bob, "another-game")).toBe(1000);
});

test("a result sent again, even in the same batch, counts once and answers the same", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  const send = () => play(store, [[ann], [bob]], [500, 600], { id: "once", course: "lake" });
  const [first, second] = await Promise.all([send(), send()]);
  expect([second, await send()]).toEqual([first, first]);
  expect(first.bests).toEqual([0, 1]);
  expect(await career(store, ann)).toMatchObject({
    matchCount: 1,
    ratings: [{ matches: 1, wins: 1, trend: [1000, 1069] }],
    matches: [{ verdict: "won" }],
  });
});

test("teams move together, and bots and guests have no rating", async () => {
  const store = await testStore();
  const [ann, bob, cat] = await enrolled(store, 3);
  const saved = await play(store, [[ann, "bot", bob], [cat, "guest", "bot"]], [7, 1]);
  expect(directions(saved)).toEqual([1, null, 1, -1, null, null]);
});

test("three sides are rated by their places, whatever order they sit in", async () => {
  const store = await testStore();
  const ids = await enrolled(store, 3);
  const { ratings } = await play(store, ids.map((id) => [id]), [5, 1, 9]);
  expect(ratings[2].after).toBeGreaterThan(ratings[0].after);
  expect(ratings[0].after).toBeGreaterThan(ratings[1].after);
});

test("leaving is a loss, even if the bot that took over won", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  expect(directions(await play(store, [[ann], [bob]], [7, 0], { leavers: [0] }))).toEqual([-1, 1]);
  expect((await career(store, ann)).matches[0].verdict).toBe("left");
  expect((await career(store, bob)).matches[0].verdict).toBe("won");
});

test("a leaver loses while the teammate who stayed wins, and if all leave all lose", async () => {
  const store = await testStore();
  const [a, b, c, d, e, f] = await enrolled(store, 6);
  const stayed = await play(store, [[a, b], [c, d]], [7, 0], { leavers: [1] });
  expect(directions(stayed)).toEqual([1, -1, -1, -1]);
  expect(directions(await play(store, [[e], [f]], [7, 0], { leavers: [0, 1] }))).toEqual([-1, -1]);
});

test("private, tuned and bot matches, and one against oneself, are kept but not rated", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  const saved = await Promise.all([
    play(store, [[ann], [bob]], [7, 0], { kind: "private" }),
    play(store, [[ann], [bob]], [7, 0], { irregularities: ["tuned"] }),
    play(store, [[ann], ["bot"]], [7, 0]),
    play(store, [[ann, bob], ["bot", "bot"]], [7, 0]),
    play(store, [[ann], [ann]], [7, 0]),
    play(store, [[ann, bob], [ann, "bot"]], [7, 0]),
  ]);
  expect(saved.flatMap(directions).filter((direction) => direction !== null)).toEqual([]);
  expect((await board(store, "rating")).entries).toEqual([]);
  expect((await career(store, ann)).matches).toHaveLength(6);
});

test("a chart follows the rated matches in order", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  const trend = [1000];
  for (const [minute, scores] of [[7, 0], [0, 7], [3, 3]].entries()) {
    const saved = await play(store, [[ann], [bob]], scores, { at: NOW + minute * 60_000 });
    trend.push(saved.ratings[0].after);
  }
  const { ratings, matches } = await career(store, ann);
  expect(ratings).toEqual([{ game: "regatta", matches: 3, wins: 1, trend }]);
  expect(matches.map(({ verdict }) => verdict)).toEqual(["drew", "lost", "won"]);
});

test("between two players, a win never lowers the shown rating and a loss never raises it", () => {
  const skill = fc.record({
    mu: fc.double({ min: 0, max: 60, noNaN: true }),
    sigma: fc.double({ min: 0.7, max: 25 / 3, noNaN: true }),
  });
  fc.assert(
    fc.property(skill, skill, (winner, loser) => {
      const contenders = [winner, loser].map((skill, side) => ({ side, skill, left: false }));
      const [won, lost] = rateMatch(contenders, [0, 1]);
      return shownRating(won) >= shownRating(winner) && shownRating(lost) <= shownRating(loser);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
