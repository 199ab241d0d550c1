import { createRandom, tuningFrom } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { battedBall } from "../../rules/inspection/examples.ts";
import { isInView } from "../../rules/inspection/lens.ts";
import { rehearse } from "../../rules/inspection/rehearsal.ts";
import { choosePlay } from "../../rules/plays/library.ts";
import { tuning } from "../../rules/tuning.ts";

test("the camera keeps a batted ball in view, and the ground under it too", () => {
  const random = createRandom(1);
  const frames = Array.from({ length: 72 }, (_, play) => {
    const forecast = battedBall(random, play % 24, tuningFrom(tuning, {}));
    return rehearse(choosePlay(forecast, 1, random)).frames;
  }).flat().filter(({ ball, camera }) => ball.mode === "loose" && camera.watching !== "plate");
  const share = (seen) => frames.filter(seen).length / frames.length;

  expect(share(({ camera, ball }) => isInView(camera, ball))).toBeGreaterThan(0.99);
  expect(share(({ camera, ball }) => isInView(camera, { ...ball, z: 0 }))).toBeGreaterThan(0.9);
});
