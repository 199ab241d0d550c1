/** The checks that every registered game's recordings must pass. */

import { expect } from "vitest";
import { findDivergence } from "../../../shared/replay/verify.ts";
import { BOT_LEVELS } from "../../../shared/sim/game.ts";
import { sampleCount } from "../../../shared/sim/input.ts";
import { between, chance, createRandom, pick } from "../../../shared/sim/random.ts";
import { createWorld, Simulation, worldChecksum } from "../../../shared/sim/simulation.ts";
import { ticksIn } from "../../../shared/sim/time.ts";
import { record, scriptOf } from "./recorded.ts";

/** Any options, seats and players, with a knob turned or a command given every few seconds. */
function randomMatch(game, seed) {
  const random = createRandom(seed);
  const whole = ({ min, max }) => Math.floor(between(random, min, max + 1));
  const options = Object.fromEntries(
    Object.entries(game.card.options).map((
      [name, { choices }],
    ) => [name, pick(random, choices).id]),
  );
  const { sides, perSide } = game.card.seating(options);
  const bots = Array.from({ length: whole(sides) }, () => pick(random, ["random", ...BOT_LEVELS]));
  const commands = Object.entries(game.commands ?? {});

  function meddle(match) {
    const { world } = match;
    if (!chance(random, 1 / ticksIn(5))) return;
    if (commands.length > 0 && chance(random, 0.5)) {
      const [name, ranges] = pick(random, commands);
      match.command({ seat: pick(random, [...world.held.keys()]), name, args: ranges.map(whole) });
    } else if (seed % 2 === 1) {
      const [name, knob] = pick(random, Object.entries(game.tuning));
      const value = knob.whole ? whole(knob) : between(random, knob.min, knob.max);
      world.tuning = { ...world.tuning, [name]: value };
    }
  }
  return { seed, options, bots, perSide: whole(perSide), meddle };
}

export async function expectRandomMatchesVerify(game, count, secondsOf) {
  for (let seed = 0; seed < count; seed++) {
    const recorded = record(game, { ...randomMatch(game, seed), ticks: ticksIn(secondsOf(seed)) });
    const script = await scriptOf(game, recorded);
    expect(findDivergence(script), `seed ${seed}`).toBeNull();
    expect(script.worldAt(script.replay.keyframes.length - 1).state).toEqual(recorded.world.state);
  }
}

/** Where the inputs lead, worked out without the code under test. */
function finalChecksum(game, { setup, seed }, inputs, ticks) {
  const simulation = new Simulation(game, setup, createWorld(game, setup, seed));
  const { world } = simulation;
  const samples = [...world.held];
  const byTick = Map.groupBy(inputs, ({ tick }) => tick);
  while (world.tick < ticks) {
    for (const { seat, sample } of byTick.get(world.tick) ?? []) samples[seat] = sample;
    simulation.step(samples);
  }
  return worldChecksum(game, world);
}

/** A press that the game ignores, as in a break, makes the same match. Any other must be caught. */
export async function expectChangedInputCaught(game) {
  const recorded = record(game, { ticks: ticksIn(15) });
  const script = await scriptOf(game, recorded);
  const inputs = script.replay.keyframes.flatMap(({ changes }) => changes);
  const play = () => finalChecksum(game, recorded.details, inputs, script.ticks);
  const honest = play();
  expect(honest).toBe(worldChecksum(game, recorded.world));

  const count = sampleCount(game.card.input);
  const telling = inputs.find((input) => {
    const { sample } = input;
    input.sample = count - 1 - sample;
    if (play() !== honest) return true;
    input.sample = sample;
    return false;
  });
  expect(telling, "an input that matters").toBeDefined();
  expect(findDivergence(script)?.tick).toBeGreaterThan(telling.tick);
}
