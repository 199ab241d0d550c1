import { Box3, Vector3 } from "three";
import { expect, it } from "vitest";
import { Figure } from "../../../client/stage/figure.ts";
import { createStick } from "../../../client/stage/figure-kit.ts";
import { BODIES, characterFrom, HATS, STICKS } from "../../../shared/art/character.ts";

const sizeOf = (object) => new Box3().setFromObject(object).getSize(new Vector3());

it("builds every body under every hat at about a metre tall", () => {
  for (const body of BODIES.keys()) {
    for (const hat of HATS.keys()) {
      const { y } = sizeOf(new Figure({ body, hat, colour: 0, stick: 0 }, body).root);
      expect(y).toBeGreaterThan(1);
      expect(y).toBeLessThan(1.4);
    }
  }
});

it("ends every stick a metre from the grip, so that all reach alike", () => {
  for (const stick of STICKS.keys()) {
    const { max } = new Box3().setFromObject(createStick({ ...characterFrom(0), stick }, 0));
    expect(max.y).toBeCloseTo(1, 1);
  }
});

it("bulges when it is squashed, and settles again", () => {
  const figure = new Figure(characterFrom(0), 0);
  figure.jiggle(-0.3);
  figure.update(0);
  expect(figure.trunk.scale.y).toBeCloseTo(0.7);
  expect(figure.trunk.scale.x).toBeGreaterThan(1.1);
  figure.update(1);
  expect(figure.trunk.scale.y).toBeCloseTo(1);
});
