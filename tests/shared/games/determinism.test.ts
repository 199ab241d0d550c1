import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../shared/games/registry.ts";
import { StateDecoder, StateEncoder } from "../../../shared/protocol/state-codec.ts";
import { withoutSecrets } from "../../../shared/sim/input.ts";
import { createBotMatch } from "../../../shared/sim/simulate.ts";
import {
  cloneWorld,
  publicWorld,
  Simulation,
  worldChecksum,
} from "../../../shared/sim/simulation.ts";
import { findTuningFault, tuningFrom } from "../../../shared/sim/tuning.ts";
import { findMisfit } from "../../../shared/sim/values.ts";
import { contestsOf, TICKS } from "./contests.ts";

/** Plays a match, and gives `check` each step: the world before it, what went in, and the result. */
function eachStep(game, contest, check) {
  let taken;
  const match = createBotMatch(game, contest, 11, {
    beforeStep: (world, samples, commands) =>
      taken = { before: cloneWorld(game, world), samples: [...samples], commands },
  });
  while (match.world.tick < TICKS && !match.outcome()) {
    const needed = match.step();
    check({ ...taken, needed, setup: match.setup, after: match.world });
  }
  expect(match.world.tick).toBeGreaterThan(100);
}

describe.each(GAMES.map((game) => [game.card.id, game]))("%s", (_, game) => {
  const contests = contestsOf(game);

  test("a run restored from the wire form on every tick matches one that never is", () => {
    for (const contest of contests) {
      const [encoder, decoder] = [new StateEncoder(game), new StateDecoder(game)];
      let restored;
      eachStep(game, contest, ({ before, samples, commands, setup, after }) => {
        const from = restored ?? before;
        const { tick, state } = decoder.decode(encoder.delta(from));
        restored = { ...from, tick, state, secret: JSON.parse(JSON.stringify(from.secret)) };
        new Simulation(game, setup, restored).step(samples, commands);
        if (worldChecksum(game, restored) !== worldChecksum(game, after)) {
          expect(restored.state).toEqual(after.state);
        }
      });
    }
  });

  test("a client with no secrets works out each step that the server does not send", () => {
    for (const contest of contests) {
      eachStep(game, contest, ({ before, samples, needed, setup, after }) => {
        const guess = publicWorld(game, before);
        new Simulation(game, setup, guess).step(
          samples.map((sample) => withoutSecrets(game.card.input, sample)),
        );
        if (!needed && worldChecksum(game, guess) !== worldChecksum(game, after)) {
          expect(guess.state).toEqual(after.state);
        }
      });
    }
  });

  test("a device that joins late decodes the same state as one that was always there", () => {
    const match = createBotMatch(game, contests.at(-1), 5);
    const encoder = new StateEncoder(game);
    for (let tick = 0; tick < 600; tick++) {
      match.step();
      encoder.delta(match.world);
    }
    const late = new StateDecoder(game);
    expect(late.decode(encoder.whole()).state).toEqual(match.world.state);
    for (let tick = 0; tick < 60; tick++) match.step();
    const { tick, held, state } = publicWorld(game, match.world);
    expect(late.decode(encoder.delta(match.world))).toEqual({ tick, held, state });
  });

  test("its defaults and presets are within their ranges", () => {
    const all = [tuningFrom(game.tuning), ...game.presets.map((preset) => preset.values)];
    expect(all.map((values) => findTuningFault(game.tuning, values))).toEqual(all.map(() => null));
    expect(game.presets.length).toBeGreaterThanOrEqual(2);
  });

  test("no tuning within the ranges breaks it, even when changed in play", () => {
    const knob = ({ min, max, whole }) =>
      fc.oneof(
        fc.constantFrom(min, max),
        whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }),
      );
    const tuning = fc.record(
      Object.fromEntries(Object.entries(game.tuning).map(([name, range]) => [name, knob(range)])),
    );
    const property = fc.property(
      tuning,
      tuning,
      fc.constantFrom(...contests),
      fc.nat(),
      (first, second, contest, seed) => {
        const match = createBotMatch(game, { ...contest, tuning: first }, seed);
        const { world } = match;
        while (world.tick < 900 && !match.outcome()) {
          if (world.tick === 400) world.tuning = second;
          match.step();
          if (world.tick % 10 === 0) expect(findMisfit(game.state, world.state)).toBeNull();
        }
        expect(findMisfit(game.secret, world.secret)).toBeNull();
      },
    );
    fc.assert(property, { seed: 4, numRuns: 30, endOnFailure: true });
  });
});

test.each(GAMES.filter((game) => game.quietTicks).map((game) => [game.card.id, game]))(
  "%s keeps quiet for as long as it promises, under every preset",
  (_, game) => {
    const broken = [];
    for (const tuning of [{}, ...game.presets.map(({ values }) => values)]) {
      for (let seed = 0; seed < 20; seed++) {
        const match = createBotMatch(game, { bots: ["hard", "random"], tuning }, seed);
        const { world } = match;
        let promisedUntil = 0;
        while (!match.outcome() && world.tick < 10_000) {
          promisedUntil = Math.max(
            promisedUntil,
            world.tick + game.quietTicks(world.state, world.tuning),
          );
          if (match.step() && world.tick <= promisedUntil) {
            broken.push({ tuning, seed, tick: world.tick });
          }
        }
      }
    }
    expect(broken).toEqual([]);
  },
);
