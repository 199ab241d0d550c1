import { Euler, Matrix4 } from "three";
import { expect, test } from "vitest";
import { leanOf, tiltFrom } from "../../../client/input/lean.ts";

const DEGREE = Math.PI / 180;

/** The `beta` and `gamma` of a phone raised `pitch` from flat, with its right edge dipped by `dip`. */
function reading(screenAngle, pitch, dip) {
  const held = new Matrix4().makeRotationY(dip * DEGREE)
    .multiply(new Matrix4().makeRotationX(pitch * DEGREE))
    .multiply(new Matrix4().makeRotationZ(screenAngle * DEGREE));
  const { x, y } = new Euler().setFromRotationMatrix(held, "ZXY");
  const [beta, gamma] = [x / DEGREE, y / DEGREE];
  // Browsers keep gamma within ±90°, and flip beta to make up for it.
  return Math.abs(gamma) > 90 ? [180 - beta, gamma - 180 * Math.sign(gamma)] : [beta, gamma];
}

test.each([0, 90, 180, 270])(
  "with the screen turned %i°, the lean is right from flat to past vertical",
  (angle) => {
    for (const pitch of [0, 30, 60, 85, 89.5, 90.5, 95, 130]) {
      for (const dip of [-25, -5, 0, 5, 25]) {
        expect(leanOf(...reading(angle, pitch, dip), angle))
          .toBeCloseTo(dip, 3);
      }
    }
  },
);

test("a steady hand is ignored, and sensitivity scales the rest", () => {
  expect([tiltFrom(1.5, 1), tiltFrom(11, 1), tiltFrom(-11, 2), tiltFrom(60, 0.5)]).toEqual([
    0,
    0.5,
    -1,
    1,
  ]);
});
