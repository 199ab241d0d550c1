import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_BINDINGS, rebind } from "../../../client/input/bindings.ts";
import { createNamer } from "../../../client/input/wording.ts";
import { ROOT } from "../../support/server-process.ts";

const RIG = {
  bindings: DEFAULT_BINDINGS,
  legends: {},
  gamepad: "letters",
  sharedKeyboard: false,
  leftHanded: false,
};
const name = (text, changes = {}, device = "keyboard") =>
  createNamer({ ...RIG, ...changes }, device)(text).replaceAll("\u00a0", " ");
const KEYS = "{primary}, {secondary}, {up}, {sideways}, {directions}";

test("placeholders name the keys that are bound", () => {
  expect(name(KEYS)).toBe("Space, Shift, W or ↑, A D or ← →, WASD or arrows");
  const { bindings } = rebind(DEFAULT_BINDINGS, { part: "whole", action: "primary" }, "ArrowUp");
  expect(name(KEYS, { bindings })).toBe("↑, Shift, W or Space, A D or ← →, WASD or Space ← ↓ →");
});

test("keys are called what is printed on them", () => {
  expect(name("{directions}", { legends: { KeyW: "Z", KeyA: "Q" } })).toBe("ZQSD or arrows");
});

test("on a shared keyboard, both players' keys are named", () => {
  expect(name(KEYS, { sharedKeyboard: true }))
    .toBe("Space / Enter, Left Shift / Right Shift, W / ↑, A D / ← →, WASD / arrows");
});

test.each([["letters", "A B"], ["shapes", "✕ ○"], ["numbers", "Button 1 Button 2"]])(
  "a gamepad with %s has its own names",
  (gamepad, names) => expect(name("{primary} {secondary}", { gamepad }, "gamepad")).toBe(names),
);

test("the halves of a screen change places for a left-handed player", () => {
  expect(name("{leftHalf} {rightHalf}", {}, "touch")).toBe("left right");
  expect(name("{leftHalf} {rightHalf}", { leftHanded: true }, "touch")).toBe("right left");
});

test("the games' words name no key, and use only placeholders that exist", () => {
  const texts = readdirSync(join(ROOT, "games"), { recursive: true })
    .filter((file) => /(controls|card|lessons|coaching|hud)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(ROOT, "games", file), "utf8").replace(/\/\*[^]*?\*\//g, ""))
    .flatMap((code) => code.match(/"[^"\n]*"|`[^`]*`/g) ?? []);
  expect(texts.filter((text) => text.includes("{primary}")).length).toBeGreaterThan(10);
  expect(texts.filter((text) => /\b(Space|Shift|Enter|WASD)\b/.test(text))).toEqual([]);
  expect(texts.filter((text) => /(?<![$=])\{[\w.]+\}/.test(name(text)))).toEqual([]);
});
