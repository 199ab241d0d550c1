import { expect, test } from "vitest";
import { linkOfTick, Playhead, tickOfLink } from "../../../client/replay/playhead.ts";

/** A minute long, with goals at 10 s and 40 s, and one frame drawn at time 0. */
function started() {
  const playhead = new Playhead(3600, [600, 2400]);
  playhead.advance(0);
  return playhead;
}

test("a link names its very tick", () => {
  for (let tick = 0; tick < 200; tick++) expect(tickOfLink(linkOfTick(tick + 0.7))).toBe(tick);
});

test("a link's time may be typed by hand, and nonsense is the start", () => {
  expect(["90", " 90s", "1:30", "1m30s"].map(tickOfLink)).toEqual(Array(4).fill(5400));
  expect([null, "", "-4", "soon", "1e99"].map(tickOfLink)).toEqual(Array(5).fill(0));
});

test("it runs at the chosen speed, and waits while hidden or dragged", () => {
  const playhead = started();
  playhead.changeSpeed(1);
  playhead.advance(100);
  expect(playhead.tick.value).toBeCloseTo(12);
  playhead.advance(600_000);
  expect(playhead.tick.value).toBeCloseTo(72);
  playhead.held = true;
  playhead.advance(600_100);
  expect(playhead.tick.value).toBeCloseTo(72);
});

test("a seek is one cut, and shows the tick that was asked for", () => {
  const playhead = started();
  playhead.seek(1000);
  expect([playhead.advance(100), playhead.tick.value]).toEqual([true, 1000]);
  expect(playhead.advance(200)).toBe(false);
});

test("it stops at the end, and plays again from the start", () => {
  const playhead = started();
  playhead.tick.value = 3599;
  playhead.advance(100);
  expect([playhead.tick.value, playhead.playing.value]).toEqual([3600, false]);
  playhead.toggle();
  expect([playhead.tick.value, playhead.playing.value]).toEqual([0, true]);
});

test("a single frame pauses on a whole tick", () => {
  const playhead = started();
  playhead.seek(10.6);
  playhead.stepTick(1);
  expect([playhead.tick.value, playhead.playing.value]).toEqual([11, false]);
});

test("next and previous visit the build-up to each goal, then the ends", () => {
  const playhead = started();
  const after = (move) => (playhead[`${move}Highlight`](), playhead.tick.value);
  expect(["next", "next", "next"].map(after)).toEqual([420, 2220, 3600]);
  expect(["previous", "previous", "previous"].map(after)).toEqual([2220, 420, 0]);
});
