import { expect, test } from "vitest";
import { QualityGovernor } from "../../../client/stage/quality.ts";

function qualityAfter(gapsMs) {
  const governor = new QualityGovernor();
  let nowMs = 0;
  for (const gap of gapsMs) governor.noteFrame(nowMs += gap);
  return governor.quality;
}

test("slow frames lower the quality step by step", () => {
  expect(qualityAfter(Array(12).fill(100))).toEqual({ resolution: 0.8, shadows: false });
  expect(qualityAfter(Array(200).fill(100)).resolution).toBe(0.45);
});

test("a hitch or a hidden tab does not", () => {
  expect(qualityAfter([...Array(30).fill(17), 60_000, ...Array(200).fill(17)])).toEqual({
    resolution: 1,
    shadows: true,
  });
});
