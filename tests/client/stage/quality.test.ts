import { expect, test } from "vitest";
import { QualityGovernor } from "../../../client/stage/quality.ts";

function resolutionAfter(gapsMs) {
  const governor = new QualityGovernor();
  let nowMs = 0;
  for (const gap of gapsMs) governor.noteFrame(nowMs += gap);
  return governor.resolution;
}

test("slow frames lower the quality step by step", () => {
  expect(resolutionAfter(Array(12).fill(100))).toBe(0.8);
  expect(resolutionAfter(Array(200).fill(100))).toBe(0.45);
});

test("a hitch or a hidden tab does not", () => {
  expect(resolutionAfter([...Array(30).fill(17), 60_000, ...Array(200).fill(17)])).toBe(1);
});
