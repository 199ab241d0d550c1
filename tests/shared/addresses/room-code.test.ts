import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { expect, test } from "vitest";
import { drawCode } from "../../../server/matchmaking/draw-code.ts";
import { codeLengthFor, readRoomCode } from "../../../shared/addresses/room-code.ts";
import { findRoute } from "../../../shared/addresses/routes.ts";
import { below, createRandom } from "../../../shared/sim/random.ts";

test.each([
  "BCDF",
  "bcdf",
  " b c d f\r\n",
  "\uFEFFBC-DF",
  "ＢＣＤＦ",
  "bcdf.",
  "https://play.example.com/bcdf",
  "192.168.1.5:2567/BCDF/?pad=1#top",
])("%j is read as a code", (text) => {
  expect(readRoomCode(text)).toBe("BCDF");
});

test.each(["", "BCD", "about", "BCDFGHJ", "B0DF", "https://play.example.com/"])(
  "%j is not a code",
  (text) => {
    expect(readRoomCode(text)).toBeNull();
  },
);

test("drawn codes have no look-alike letter, nothing rude, and all lead to a room's page", () => {
  const random = createRandom(1);
  const rude = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const codes = Array.from(
    { length: 30_000 },
    (_, i) => drawCode(4 + i % 3, (count) => below(random, count)),
  );
  expect(codes.filter((code) => /[ILOQUY]|FCK|KKK/.test(code) || rude.hasMatch(code))).toEqual([]);
  expect(codes.filter((code) => findRoute(`/${code.toLowerCase()}`).code !== code)).toEqual([]);
});

test("codes get a letter longer once 1% of them are in use", () => {
  expect([0, 1049, 1050, 18_895, 18_896, 1e9].map(codeLengthFor)).toEqual([4, 4, 5, 5, 6, 6]);
});
