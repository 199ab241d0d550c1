import fc from "fast-check";
import { expect, test } from "vitest";
import { checkName, nameKey, pleasantName } from "../../../server/players/names.ts";

test.each([
  "Zoë",
  "山田 太郎",
  "Мария",
  "محمد",
  "علی\u200cرضا",
  "श्रीलक्ष्मी",
  "น้ำผึ้ง",
  "👨‍👩‍👧‍👦".repeat(20),
  "🏴󠁧󠁢󠁷󠁬󠁳󠁿 ❤️",
  "<b>O'Neil</b>",
  "Scunthorpe",
  "Cassandra",
  "Ms Dickens",
  "Yoshito",
  "Hancock",
  "Nigel",
  "Anastasia",
])("%s is a name", (name) => {
  expect(checkName(name)).toEqual({ name });
});

test.each([
  ["  Ann \t Lee\r\n", "Ann Lee"],
  ["\ufeffAnn", "Ann"],
  ["Zoe\u0308", "Zoë"],
  ["A\u200bnn\u202e", "Ann"],
])("%j is tidied to %s", (text, name) => {
  expect(checkName(text)).toEqual({ name });
});

test.each([
  ["", /Type a name/],
  [" \n", /Type a name/],
  ["\u200b\u200d", /invisible/],
  ["\u3164\u2800", /invisible/],
  ["\u0301\ufe0f", /invisible/],
  ["a".repeat(21), /at most 20/],
  ["a".repeat(1e6), /at most 20/],
  ["Ann\0", /cannot be shown/],
  ["Ann\ud800", /cannot be shown/],
  ["Z" + "\u0336".repeat(30), /cannot be shown/],
  ["FUCK", /offend/],
  ["sh1t head", /offend/],
  ["f.u.c.k", /offend/],
  ["ｆｕ\u200dｃｋ", /offend/],
])("refused name %# gets a message that says why", (text, fault) => {
  expect(checkName(text).fault).toMatch(fault);
});

test("an accepted name is accepted again as it stands", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 8 }), (text) => {
      const { name } = checkName(text);
      return name === undefined || checkName(name).name === name;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("every given name passes the rules, and there are many", () => {
  const names = new Set(Array.from({ length: 4000 }, (_, number) => pleasantName(number)));
  expect(names.size).toBe(41 * 47);
  expect([...names].filter((name) => checkName(name).name !== name)).toEqual([]);
});

test("names that look alike share a key", () => {
  expect(new Set(["Ann", "ANN", "Ánn", "Ａnn", "A\u200dnn"].map(nameKey)).size).toBe(1);
  expect(nameKey("Anna")).not.toBe(nameKey("Ann"));
});
