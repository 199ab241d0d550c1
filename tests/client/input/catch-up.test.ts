import { expect, test } from "vitest";
import { missedReadings } from "../../../client/input/catch-up.ts";
import { InputSender } from "../../../client/net/input-sender.ts";
import { card } from "../../../games/rowing/card.ts";
import { FULL_STROKE } from "../../../games/rowing/rules/stroke.ts";
import { createMatch } from "../../../games/rowing/tests/rules/crew.ts";
import { padWith } from "../../../shared/sim/controls.ts";
import { pack } from "../../../shared/sim/input.ts";
import { TICK_MS } from "../../../shared/sim/time.ts";

const DOWN_MS = 130;

/** The share of a stroke that a key held for `heldMs` rows, on a page that is busy for each frame. */
function strokeAt(framesPerSecond, heldMs) {
  const match = createMatch();
  const reader = card.controls.createReader();
  const sampleOf = (pad) => pack(card.input, reader(pad, "left"));
  const sender = new InputSender(card.input, (tick, sample) => match.input(0, tick, sample));
  const keys = [{ nowMs: DOWN_MS, primary: true }, { nowMs: DOWN_MS + heldMs, primary: false }];
  let last = padWith();
  for (let tick = 0; tick < 90; tick++) {
    const nowMs = tick * TICK_MS;
    const read = (changes) => {
      const missed = missedReadings(last, changes.nowMs).map(sampleOf);
      last = { ...last, ...changes };
      sender.offer(sampleOf(last), tick, missed);
    };
    if (tick % (60 / framesPerSecond) === 0) {
      while (keys[0]?.nowMs <= nowMs) read(keys.shift());
      read({ nowMs });
    }
    match.step();
  }
  return match.world.state.boats[0].rowers[0].swept / FULL_STROKE;
}

test.each([20, 15, 10, 5, 2])("a key rows the same strokes at %d frames a second", (rate) => {
  expect(strokeAt(60, 600)).toBeCloseTo(1, 1);
  expect(strokeAt(60, 600) - strokeAt(rate, 600)).toBeLessThan(0.03);
  expect(strokeAt(rate, 290)).toBeCloseTo(0.5, 1);
});

test("a page that keeps up, or has been asleep, has missed nothing", () => {
  expect([16, 5000].flatMap((nowMs) => missedReadings(padWith(), nowMs))).toEqual([]);
});

test("a finger that was lifted is not lifted again, and one that is down grows older", () => {
  const pointers = [{ id: 1, ageMs: 5, lifted: true }, { id: 2, ageMs: 5, lifted: false }];
  expect(missedReadings(padWith({ pointers }), 80).map((pad) => pad.pointers)).toEqual(
    [45, 85].map((ageMs) => [{ id: 2, ageMs, lifted: false }]),
  );
});

test("samples are on time again soon after the missed ones have played out", () => {
  const stamps = [];
  const sender = new InputSender(card.input, (tick) => stamps.push(tick));
  sender.offer(5, 10, [1, 2, 3, 4]);
  for (let tick = 11; tick <= 22; tick++) sender.offer(tick, tick);
  expect(stamps).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22]);
});
