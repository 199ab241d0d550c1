import { expect, test } from "vitest";
import { ServerClock } from "../../../client/net/server-clock.ts";
import { Down } from "../../../shared/protocol/messages.ts";
import { TICK_MS } from "../../../shared/sim/time.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

/** 75 ms ± 30, evenly spread. */
const USUAL_MS = Array.from({ length: 23 }, (_, i) => 45 + 60 * (i * 7 % 23) / 22);

/** The lead after pings that took these times to reach the server, and 75 ms to come back. */
function leadMs(upMs) {
  const clock = new ServerClock();
  upMs.forEach((ms, i) => {
    const sentAt = 1000 * i;
    clock.notePong(clock.takePing(sentAt), sentAt + ms / TICK_MS, sentAt + (ms + 75) / TICK_MS);
  });
  return (clock.offset + clock.lead) * TICK_MS;
}

test("the lead covers the slowest usual trip", () => {
  expect(leadMs(USUAL_MS)).toBeGreaterThan(105);
});

test.each([125, 150, 400, 2000])("one ping that took %i ms leaves the lead in its bound", (ms) => {
  expect(leadMs([...USUAL_MS, ms])).toBeLessThanOrEqual(105 + 2 * TICK_MS);
});

test("a slow trip that recurs is allowed for", () => {
  expect(leadMs([150, ...USUAL_MS.slice(1), 150])).toBeGreaterThan(150);
});

test("the first ping is enough to set a lead", () => {
  expect(leadMs([75])).toBeCloseTo(75 + TICK_MS);
});

test("pings are few in a lobby, and fill the estimate in the countdown to the first match", () => {
  const room = new VirtualRoom("air-hockey");
  const ada = room.join("Ada");
  room.run(3);
  expect(ada.payloads(Down.pong)).toHaveLength(2);
  room.start();
  expect(ada.payloads(Down.pong).length).toBeGreaterThanOrEqual(24);
});
