import { expect, test } from "vitest";
import { layerFaults } from "./layers.ts";

function faultsOf(files) {
  const sources = Object.entries(files).map(([path, code]) => ({ path: `app/${path}`, code }));
  return layerFaults("app", ["room", "rooms"], sources);
}

test("a layer may import itself, lower layers, packages and other trees", () => {
  expect(faultsOf({
    "room/a.ts": 'import "./b.ts"; import { z } from "zod"; import "../../shared/c.ts";',
    "rooms/deep/d.ts": 'import { a } from "../../room/a.ts";',
  })).toEqual([]);
});

test.each([
  'import type { B } from "../rooms/b.ts";',
  'export { b } from "../rooms/b.ts";',
  'await import("../rooms/b.ts");',
])("a lower layer may not %s", (code) => {
  expect(faultsOf({ "room/a.ts": code, "rooms/b.ts": "" })).toEqual([
    "app/room/a.ts imports app/rooms/b.ts, from a higher layer",
  ]);
});

test("a loose file and an empty layer are faults", () => {
  expect(faultsOf({ "room/a.ts": "", "b.ts": "" })).toEqual([
    "app/rooms holds nothing",
    "app/b.ts is in no layer",
  ]);
});
