import fc from "fast-check";
import { expect, test } from "vitest";
import {
  codesAt,
  DEFAULT_BINDINGS,
  readBindings,
  rebind,
  reset,
  slotsOf,
} from "../../../client/input/bindings.ts";

const bind = (part, action, code, from = DEFAULT_BINDINGS) => rebind(from, { part, action }, code);
const viaStorage = (bindings) => readBindings(JSON.parse(JSON.stringify(bindings)));

test("a free key replaces a job's keys", () => {
  const { outcome, bindings } = bind("whole", "secondary", "KeyF");
  expect([outcome, bindings.whole.secondary]).toEqual(["bound", ["KeyF"]]);
});

test("a key is taken from a job that has others, and swapped with one that has none", () => {
  const taken = bind("whole", "primary", "Enter");
  expect(taken.outcome).toBe("taken");
  expect(taken.bindings.whole.secondary).toEqual(["ShiftLeft", "ShiftRight", "NumpadEnter"]);

  const swapped = bind("whole", "primary", "KeyW");
  expect(swapped.outcome).toBe("swapped");
  expect(swapped.bindings.whole).toMatchObject({ "primary": ["KeyW"], "leftStick.up": ["Space"] });
});

test("two who share a keyboard never share a key, and one alone is not affected", () => {
  const { bindings, from } = bind("right", "secondary", "Space");
  expect(from).toEqual({ part: "left", action: "primary" });
  expect(bindings.left.primary).toEqual(["ShiftRight"]);
  expect(bindings.whole).toEqual(DEFAULT_BINDINGS.whole);
});

test("a job with no button cannot take another's last", () => {
  const { bindings } = bind("otherPad", "primary", "0");
  expect(bind("otherPad", "pause", "0", bindings).outcome).toBe("needed");
});

test.each(["Escape", "Tab", "F5", "ControlLeft", "MetaLeft", "CapsLock", ""])(
  "%j stays with the browser",
  (code) => expect(bind("whole", "primary", code)).toEqual({ outcome: "reserved" }),
);

test("a reset touches only the parts that it names", () => {
  const { bindings } = bind("whole", "primary", "KeyF", bind("standardPad", "pause", "4").bindings);
  expect(reset(bindings, ["whole"])).toEqual(bind("standardPad", "pause", "4").bindings);
});

test("after any changes, all is kept through storage and no job has lost its last key", () => {
  const slots = Object.keys(DEFAULT_BINDINGS).flatMap(slotsOf);
  const codes = fc.constantFrom("Space", "Enter", "KeyW", "KeyF", "ArrowUp", "0", "1", "9", "12");
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...slots), codes), { size: "medium" }),
      (changes) => {
        const bindings = changes.reduce(
          (before, [slot, code]) => rebind(before, slot, code).bindings ?? before,
          DEFAULT_BINDINGS,
        );
        expect(viaStorage(bindings)).toEqual(bindings);
        const empty = (from) => slots.filter((slot) => codesAt(from, slot).length === 0);
        expect(empty(DEFAULT_BINDINGS)).toEqual(expect.arrayContaining(empty(bindings)));
      },
    ),
  );
});

test.each([
  ["a job with no key", { primary: [] }],
  ["a missing job", { primary: undefined }],
  ["a key with two jobs", { primary: ["KeyW"] }],
  ["a reserved key", { primary: ["Escape"] }],
  ["a key that is not in a list", { primary: "KeyF" }],
  ["a key that is not text", { primary: [["KeyF"]] }],
])("stored keys with %s give way to the defaults, and the gamepad's are kept", (_, damage) => {
  const { bindings } = bind("standardPad", "primary", "2");
  expect(viaStorage({ ...bindings, whole: { ...bindings.whole, ...damage } })).toEqual(bindings);
});

test("anything else that is stored gives the defaults", () => {
  const parts = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULT_BINDINGS)), fc.jsonValue());
  fc.assert(fc.property(fc.oneof(fc.jsonValue(), parts), (stored) => {
    expect(readBindings(stored)).toEqual(DEFAULT_BINDINGS);
  }));
});
