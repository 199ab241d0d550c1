import { expect, test } from "vitest";
import { Particles } from "../../../client/stage/particles.ts";

test.each([[false, 40], [true, 10]])(
  "with reduced motion %s, %i of 40 specks fly",
  (calm, drawn) => {
    const particles = new Particles();
    const at = { x: 0, y: 0, z: 0 };
    particles.burst({ at, count: 40, colours: ["white"], speed: 1, size: 0.1, seconds: 1 });
    particles.update(0.1, calm);
    expect(particles.mesh.count).toBe(drawn);
  },
);
