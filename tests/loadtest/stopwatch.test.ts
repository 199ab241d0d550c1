import { afterEach, expect, test, vi } from "vitest";
import { Hand } from "../../loadtest/hand.ts";
import { spreadOf } from "../../loadtest/histogram.ts";
import { Stopwatch } from "../../loadtest/stopwatch.ts";
import { Totals } from "../../loadtest/totals.ts";
import { airHockey } from "../../games/air-hockey/rules/game.ts";
import { VirtualRoom } from "../support/virtual-room.ts";

afterEach(() => vi.restoreAllMocks());

test("input delay is one trip up and one down, even with several presses on the way", () => {
  const { id, input } = airHockey.card;
  const room = new VirtualRoom(id);
  vi.spyOn(performance, "now").mockImplementation(() => room.nowMs);
  const [ann, bo] = ["Ann", "Bo"].map((name) => room.join(name));
  room.start();
  bo.up.roundTripMs = 1400;
  ann.down.roundTripMs = 200;

  const totals = new Totals();
  const stopwatch = new Stopwatch(input, totals);
  stopwatch.listenAt(ann.client);
  const hand = new Hand(input, 1);
  bo.onStep = () => {
    const sample = hand.sample(room.nowMs);
    if (bo.client.offer(bo.seat, input, sample)) stopwatch.noteSent(bo.seat, sample);
  };
  room.run(5);
  const { p50, p99 } = spreadOf(totals.inputDelays);
  expect(p50).toBeGreaterThanOrEqual(800);
  expect(p99).toBeLessThan(820);
});
