import { characterFrom } from "fieldhouse/view";
import { Color, Vector3 } from "three";
import { expect, test } from "vitest";
import { Acrobat } from "../../view/acrobat.ts";
import { Band } from "../../view/band.ts";
import { BEAT_TICKS } from "../../view/club-lights.ts";
import { KICK } from "../../view/sounds.ts";
import { rehearse } from "../rules/rehearsal.ts";

function draw(act) {
  const acrobat = new Acrobat(characterFrom(0), 0);
  acrobat.update(act, { tick: 0, cut: true, elapsed: 0 }, 0, 0, new Color());
  const [body, shadow] = acrobat.group.children.map((group) => {
    const parts = [];
    group.traverse((part) => parts.push(part));
    const limbs = parts.find((part) => part.isInstancedMesh);
    return {
      materials: parts.flatMap((part) => part.material ?? []),
      x: limbs.getWorldPosition(new Vector3()).x,
      pose: [...limbs.instanceMatrix.array],
    };
  });
  return { acrobat, body, shadow };
}

function drawAt(x, y = 6) {
  const show = rehearse();
  show.put({ x, y });
  return draw(show.act);
}

test("the shadow is a see-through, colourless copy of the dancer's pose", () => {
  const show = rehearse();
  const resting = draw(show.act).shadow;
  show.dance(1);
  const { body, shadow } = draw(show.act);
  for (const { color, transparent, opacity } of shadow.materials) {
    expect([color.getHex(), transparent, opacity < 1]).toEqual([0, true, true]);
  }
  expect(shadow.pose).not.toEqual(resting.pose);
  shadow.pose.forEach((number, i) => expect(number).toBeCloseTo(body.pose[i], 3));
});

test("the shadow moves the same way as the performer, but less far", () => {
  const [left, right] = [drawAt(-3), drawAt(3)];
  const share = (right.shadow.x - left.shadow.x) / (right.body.x - left.body.x);
  expect(share).toBeGreaterThan(0.5);
  expect(share).toBeLessThan(0.9);
});

test.each([[-3.4, 2], [0, 7], [3.4, 12]])("the spotlight is on a performer at %d, %d", (x, y) => {
  expect(drawAt(x, y).acrobat.spot.distanceTo({ x, y })).toBeLessThan(0.7);
});

test("the club's drum is on the lights' beat, once each, and the circus has none", () => {
  const kicksIn = (style) => {
    const kicks = [];
    let tick = 0;
    const band = new Band({ play: (sound) => sound === KICK && kicks.push(tick) });
    for (tick = BEAT_TICKS; tick < 4 * BEAT_TICKS; tick += 0.5) band.update(tick, style);
    return kicks;
  };
  expect(kicksIn("club")).toEqual([1, 2, 3].map((beat) => beat * BEAT_TICKS));
  expect(kicksIn("circus")).toEqual([]);
});
