import { expect, test } from "vitest";
import { DEFAULT_BINDINGS, rebind } from "../../../client/input/bindings.ts";
import { createStepReader } from "../../../client/input/pad-commands.ts";

/** Gives the commands of each reading: its time, the buttons that are down, and the left stick. */
function commandsOf(bindings = DEFAULT_BINDINGS, mapping = "standard") {
  const read = createStepReader();
  return (nowMs, down, axes = [0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    return read({ id: "", mapping, buttons, axes }, bindings, nowMs).map(({ command }) => command);
  };
}

test("a held button acts once, and a held direction repeats after a wait", () => {
  const at = commandsOf();
  expect([at(0, [0]), at(900, [0]), at(1000, [1])]).toEqual([["press"], [], ["back"]]);
  expect([2000, 2300, 2400, 2450, 2550].map((ms) => at(ms, [13]))).toEqual(
    [["down"], [], ["down"], [], ["down"]],
  );
});

test("a worn stick points nowhere, and one that trembles at the edge of a push points once", () => {
  const at = commandsOf();
  expect([0.3, 0.65, 0.55, 0.65].flatMap((x, ms) => at(ms, [], [x, 0.1]))).toEqual(["right"]);
});

test("menus follow the buttons as they are bound", () => {
  const { bindings } = rebind(DEFAULT_BINDINGS, { part: "standardPad", action: "pause" }, "4");
  const at = commandsOf(bindings);
  expect([at(0, [9]), at(1, [4])]).toEqual([[undefined], ["pause"]]);
});

test("a gamepad with no standard numbering has no Start until it is given one", () => {
  expect(commandsOf(DEFAULT_BINDINGS, "")(0, [9])).toEqual([undefined]);
});
