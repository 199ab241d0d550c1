import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../kit/browsers.ts";
import { faultsIn } from "../../scripts/compatibility/faults.ts";

const script = (text) => faultsIn([{ name: "a.js", text }]);
const styles = (text) => faultsIn([{ name: "a.css", text }]);

test.each([
  ["e.checkVisibility()", ".checkVisibility is not in safari 16.4, safari_ios 16.4"],
  ["a.union(b)", ".union is not in chrome 108"],
  ["m.values().map(f)", "Iterator.map is not in chrome 108"],
  ["Array.fromAsync(a)", "Array.fromAsync is not in chrome 108"],
  ["AbortSignal.any(a)", "AbortSignal.any is not in chrome 108"],
  ["requestIdleCallback(f)", "requestIdleCallback is not in safari 16.4"],
  ["window.navigator.getBattery()", "navigator.getBattery is not in safari 16.4"],
  ["new Float16Array(1)", "Float16Array is not in chrome 108"],
  ["RegExp(`a`, `v`)", "v flag is not in chrome 108"],
  ["{ using a = b; }", "syntax is too new"],
])("the script %s is a fault", (text, fault) => {
  expect(script(text)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  "a.toSorted(); Map.groupBy(a, f)",
  "Object.values(a).map(f); URL.createObjectURL(b)",
  "navigator.getBattery?.()",
  "typeof requestIdleCallback === `function` && requestIdleCallback(f)",
  "class Box { union() {} } a.union(b)",
])("the script %s passes", (text) => {
  expect(script(text)).toEqual([]);
});

test.each([
  ["a { color: color-mix(in srgb, red, blue) }", "color-mix() is not in chrome 108"],
  ["a { color: red; color: color-mix(in srgb, var(--a), blue) }", "color-mix()"],
  ["@media (width > 0) { a { height: 2lh } }", "the unit lh is not in chrome 108"],
  ["a { place-content: safe center }", "place-content: safe"],
  ["a { grid-template-rows: subgrid }", "subgrid is not in chrome 108"],
  ["a:popover-open { top: 0 }", ":popover-open"],
  ["@starting-style { a { top: 0 } }", "@starting-style"],
])("the style %s is a fault", (text, fault) => {
  expect(styles(text)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  "a { height: 2em; height: 2lh }",
  "@supports (height: 1lh) { a { height: 2lh } }",
  "a:has(b) { height: 100dvh; text-wrap: balance }",
])("the style %s passes", (text) => {
  expect(styles(text)).toEqual([]);
});

test.each(["README.md", "client/index.html"])("%s names the oldest browsers", (path) => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  const text = readFileSync(path, "utf8").replace(/\s+/g, " ");
  for (const name of [`Safari ${safari}`, `Chromium ${chrome}`, `Firefox ${firefox}`]) {
    expect(text).toContain(name);
  }
});
