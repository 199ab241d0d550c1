import { expect, test } from "vitest";
import { readRecoveryCode, spellRecoveryCode } from "../../../shared/players/recovery-code.ts";

const CODE = "01AB23CD45EF67GH89JK";

test.each([
  spellRecoveryCode(CODE),
  "\ufeff 01ab 23cd\t45ef–67gh—89jk\r\n",
  "OlAB-23CD-45EF-67GH-89JK",
  "oIab23cd45ef67gh89ＪＫ",
  `https://arcade.test/recover#${spellRecoveryCode(CODE)}`,
])("%j is read as its code", (typed) => {
  expect(readRecoveryCode(typed)).toBe(CODE);
});

test.each(["", CODE.slice(1), `${CODE}0`, CODE.replace("A", "U")])("%j is no code", (typed) => {
  expect(readRecoveryCode(typed)).toBeNull();
});
