import { expect, test } from "vitest";
import { GAMES } from "../../../../games/rules.ts";
import { entrantsIn } from "../../../../server/party/cup/cup.ts";
import { drawHeats } from "../../../../server/party/cup/draw.ts";
import { pointsFor, WIN_POINTS } from "../../../../shared/results/cup-points.ts";
import { findOptionFault, optionsFrom } from "../../../../shared/sim/card.ts";
import { rankByScore } from "../../../../shared/sim/game.ts";
import { createRandom } from "../../../../shared/sim/random.ts";
import { findTuningFault } from "../../../../shared/sim/tuning.ts";

const seating = (sides, min, max) => ({ sides: { min: 2, max: sides }, perSide: { min, max } });
const DUEL = seating(2, 1, 1);
const upTo = (count) => [...Array(count).keys()];

function series(count, seats, events) {
  const random = createRandom(count);
  const history = [];
  for (const _ of upTo(events)) history.push(...drawHeats(upTo(count), seats, history, random));
  return history;
}

test.each(GAMES.map((game) => [game.card.id, game]))(
  "%s seats every party once, on even sides that it allows",
  (_, { card, tuning }) => {
    const chosen = { ...card.versus, ...card.cup?.options };
    expect(findOptionFault(card, chosen)).toBeNull();
    expect(findTuningFault(tuning, card.cup?.tuning ?? {})).toBeNull();
    const seats = card.seating(optionsFrom(card, chosen));
    const fits = (count, { min, max }) => count >= min && count <= max;
    for (let count = 1; count <= 8; count++) {
      const heats = series(count, seats, 1);
      expect(heats.flatMap(entrantsIn).sort()).toEqual(upTo(count));
      for (const heat of heats) {
        expect(fits(heat.length, seats.sides) && fits(heat[0].length, seats.perSide)).toBe(true);
        expect(new Set(heat.map((side) => side.length)).size).toBe(1);
      }
    }
  },
);

test.each([3, 5, 7])("among %i, each has one turn against a bot before any has two", (count) => {
  const alone = series(count, DUEL, count).map(entrantsIn).filter((ids) => ids.length === 1);
  expect(alone.flat().sort()).toEqual(upTo(count));
});

test.each([4, 6, 8])("%i people meet a new opponent in each of three duels", (count) => {
  const pairs = series(count, DUEL, 3).map((heat) => entrantsIn(heat).sort().join());
  expect(new Set(pairs).size).toBe(3 * count / 2);
});

test.each([4, 6, 8])("%i people have a new partner in each of three pairs' events", (count) => {
  const crews = series(count, seating(4, 2, 2), 3).flat().map((side) => side.toSorted().join());
  expect(new Set(crews).size).toBe(3 * count / 2);
});

test("two people are never on the same side", () => {
  expect(series(2, seating(4, 2, 2), 1)[0].map((side) => side.indexOf(null))).toEqual([1, 1]);
});

test.each([
  [[7, 3], [12, 0]],
  [[3, 3], [6, 6]],
  [[1, 3, 2], [0, 12, 6]],
  [[3, 3, 2], [9, 9, 0]],
  [[4, 3, 2, 1], [12, 8, 4, 0]],
  [[4, 3, 3, null], [12, 6, 6, 0]],
])("scores of %j earn %j, which is half a win on average", (scores, expected) => {
  const { ranks } = rankByScore(scores, "points");
  const points = ranks.map((_, side) => pointsFor(ranks, side));
  expect(points).toEqual(expected);
  expect(points.reduce((sum, each) => sum + each) / points.length).toBe(WIN_POINTS / 2);
});
