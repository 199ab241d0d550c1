import { expect, test } from "vitest";
import { Up } from "../../../shared/protocol/messages.ts";
import { TICK } from "../../../shared/sim/time.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

function underWay() {
  const room = new VirtualRoom("air-hockey", { startAtOnce: true });
  const ada = room.join("Ada");
  room.run(10, () => room.runner.world.tick > 0);
  const tune = (puckDrag) => room.receive(ada, Up.tune, { puckDrag });
  return { room, ada, tune, drag: () => room.runner.world.tuning.puckDrag };
}

test("a change of tuning on every tick is merged into five a second, and the last one holds", () => {
  const { room, tune, drag } = underWay();
  const played = new Set();
  for (let tick = 1; tick <= 60; tick++) {
    tune(tick / 100);
    room.run(TICK);
    played.add(drag());
  }
  expect(played.size).toBeGreaterThanOrEqual(5);
  expect(played.size).toBeLessThanOrEqual(7);
  room.run(0.3);
  expect(drag()).toBe(0.6);
});

test("a pause takes up a change that was waiting, and any that follow", () => {
  const { room, ada, tune, drag } = underWay();
  tune(0.1);
  room.run(3 * TICK);
  tune(0.2);
  expect(drag()).toBe(0.1);
  room.receive(ada, Up.request, "pause");
  expect(drag()).toBe(0.2);
  tune(0.3);
  expect(drag()).toBe(0.3);
});
