import { expect, test } from "vitest";
import { BODIES, COLOURS, HATS, STICKS } from "../../../shared/art/character.ts";
import { portrait } from "../../../shared/art/portrait.ts";
import { SIDES } from "../../../shared/art/sides.ts";

const everyone = BODIES.flatMap((_, body) =>
  COLOURS.flatMap((_, colour) =>
    HATS.flatMap((_, hat) => STICKS.map((_, stick) => ({ body, colour, hat, stick })))
  )
);

test("every character has a portrait of its own, on every side and on none", () => {
  const sides = [null, ...SIDES.keys()];
  const portraits = everyone.flatMap((character) => sides.map((side) => portrait(character, side)));
  expect(new Set(portraits).size).toBe(everyone.length * sides.length);
  expect(portraits.filter((svg) => /undefined|NaN|\bid=/.test(svg))).toEqual([]);
});

test("a portrait is small enough to send in a menu", () => {
  expect(Math.max(...everyone.map((character) => portrait(character, 0).length)))
    .toBeLessThan(2500);
});
