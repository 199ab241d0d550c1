import { createBotMatch, stepBodies } from "fieldhouse/rules";
import {
  cloneWorld,
  Simulation,
  StateDecoder,
  StateEncoder,
  worldChecksum,
} from "fieldhouse/testing";
import { expect, test } from "vitest";
import { rowing } from "../../rules/game.ts";
import { hullSolid } from "../../rules/hull.ts";

test("turning hulls that collide are restored exactly from the wire form, on every tick", () => {
  const match = createBotMatch(rowing, { bots: ["hard", "hard", "hard", "hard"] }, 11);
  const { world, setup } = match;
  const [encoder, decoder] = [new StateEncoder(rowing), new StateDecoder(rowing)];
  const solid = hullSolid(world.tuning);
  let restored = cloneWorld(rowing, world);
  let collisions = 0;
  while (world.tick < 1800) {
    match.step();
    restored = { ...restored, state: decoder.decode(encoder.delta(restored)).state };
    new Simulation(rowing, setup, restored).step(world.held);
    expect(worldChecksum(rowing, restored)).toBe(worldChecksum(rowing, world));

    const hulls = world.state.boats.map((boat) => ({ solid, motion: { ...boat } }));
    collisions += stepBodies(hulls).filter(({ a }) => Math.abs(hulls[a].motion.spin) > 0.05).length;
  }
  expect(collisions).toBeGreaterThan(20);
});
