import { InputSender, pack, padWith } from "fieldhouse/testing";
import { describe, expect, test } from "vitest";
import { card } from "../../card.ts";
import { createMatch, strokeAt } from "../rules/crew.ts";

const RATES = [30, 60, 144, 240];
/** A stroke does not wait for a sample, so each is begun at several times within one, in seconds. */
const STARTS = [0, 0.004, 0.011, 0.019, 0.027];

/** A stroke's impulse, by the whole path: pad, reader, sample, sender, the server's track, step. */
function impulseOf(stickAt, hertz, start = 0) {
  const match = createMatch({ tuning: { outOfTimePower: 1 } });
  const read = card.controls.createReader();
  const sender = new InputSender(card.input, (tick, sample) => match.input(0, tick, sample));
  let readings = 0;
  let sample = 0;
  for (let tick = 0; tick < 90; tick++) {
    sender.offer(sample, tick);
    for (; readings * 60 < (tick + 1) * hertz; readings++) {
      const pad = padWith({ device: "gamepad", stick: stickAt(readings / hertz - start) });
      sample = pack(card.input, read(pad, "left"));
      sender.offer(sample, tick);
    }
    match.step();
  }
  return match.world.state.boats[0].rowers[0].impulse;
}

const spread = (values) => Math.max(...values) / Math.min(...values) - 1;

/** What a stick with a square gate reports for the same motion. */
function squared({ x, y }) {
  const stretch = Math.hypot(x, y) / Math.max(Math.abs(x), Math.abs(y)) || 0;
  return { x: x * stretch, y: y * stretch };
}

describe.each([0.3, 0.55, 0.9])("a stroke that sweeps for %d s", (sweep) => {
  const stroke = (shape) => (seconds) => strokeAt(seconds, 0, { sweep, ...shape });

  test("gives the same impulse within 3% at 30, 60, 144 and 240 Hz", () => {
    const impulses = RATES.flatMap((hz) => STARTS.map((start) => impulseOf(stroke(), hz, start)));
    expect(Math.min(...impulses)).toBeGreaterThan(150);
    expect(spread(impulses)).toBeLessThan(0.03);
  });

  test("gives the same impulse within 3% through a round and a square gate", () => {
    const gates = [stroke(), (seconds) => squared(stroke()(seconds))];
    const impulses = RATES.flatMap((hertz) => gates.map((gate) => impulseOf(gate, hertz)));
    expect(spread(impulses)).toBeLessThan(0.03);
  });

  test("gives half the impulse for half the arc, and a quarter for half the radius", () => {
    const full = impulseOf(stroke(), 60);
    expect(Math.abs(impulseOf(stroke({ arc: 0.5 }), 60) / full - 0.5)).toBeLessThan(0.02);
    expect(Math.abs(impulseOf(stroke({ radius: 0.5 }), 60) / full - 0.25)).toBeLessThan(0.02);
  });
});
