import { describeSetup } from "../shared/check/setups.ts";
import type { Details } from "../shared/replay/format.ts";
import { findDivergence } from "../shared/replay/verify.ts";
import type { Range } from "../shared/sim/card.ts";
import { BOT_LEVELS, type Game } from "../shared/sim/game.ts";
import { sampleCount } from "../shared/sim/input.ts";
import type { Match } from "../shared/sim/match.ts";
import { below, chance, createRandom, pick } from "../shared/sim/random.ts";
import { createWorld, Simulation, type World } from "../shared/sim/simulation.ts";
import { ticksIn } from "../shared/sim/time.ts";
import { describeDivergence, fail } from "./playing.ts";
import { record, type RecordingPlan, scriptOf } from "./recording.ts";
import { anyValueOf } from "./tuning.ts";

const FORGERY_SECONDS = 15;

/** Any options, seats and players, with a knob turned or a command given every few seconds. */
function randomMatch(game: Game, seed: number): RecordingPlan {
  const random = createRandom(seed);
  const whole = ({ min, max }: Range) => min + below(random, max - min + 1);
  const options = Object.fromEntries(
    Object.entries(game.card.options)
      .map(([name, { choices }]) => [name, pick(random, choices).id]),
  );
  const { sides, perSide } = game.card.seating(options);
  const names = ["random", ...BOT_LEVELS] as const;
  const bots = Array.from({ length: whole(sides) }, () => pick(random, names));
  const commands = Object.entries(game.commands ?? {});
  const knobs = Object.entries(game.tuning);

  function meddle(match: Match): void {
    const { world } = match;
    if (!chance(random, 1 / ticksIn(5))) return;
    if (commands.length > 0 && chance(random, 0.5)) {
      const [name, ranges] = pick(random, commands);
      match.command({ seat: below(random, world.held.length), name, args: ranges.map(whole) });
    } else if (knobs.length > 0 && seed % 2 === 1) {
      const [name, knob] = pick(random, knobs);
      world.tuning = { ...world.tuning, [name]: anyValueOf(knob, random) };
    }
  }
  return { seed, options, bots, perSide: whole(perSide), meddle };
}

export async function checkReplays(
  game: Game,
  count = 10,
  secondsOf = (_seed: number) => 10,
): Promise<void> {
  for (let seed = 0; seed < count; seed++) {
    const recorded = record(game, { ...randomMatch(game, seed), ticks: ticksIn(secondsOf(seed)) });
    const match = `(${describeSetup(recorded.details.setup)}, seed ${seed})`;
    const script = await scriptOf(game, recorded);
    const parting = findDivergence(script);
    if (parting) {
      const { tick, field } = parting;
      fail(game, `By tick ${tick}, ${field} differs between a match and its replay. ${match}`);
    }
    const last = script.worldAt(script.replay.keyframes.length - 1);
    const divergence = describeDivergence(game, last, "in the replay", recorded.world);
    if (divergence) fail(game, `${divergence} in the match. ${match}`);
  }
}

interface Press {
  tick: number;
  seat: number;
  sample: number;
}

/** Where the inputs lead, worked out without the replay's own code. */
function playInputs(game: Game, { setup, seed }: Details, inputs: Press[], ticks: number): World {
  const simulation = new Simulation(game, setup, createWorld(game, setup, seed));
  const { world } = simulation;
  const samples = [...world.held];
  const byTick = Map.groupBy(inputs, ({ tick }) => tick);
  while (world.tick < ticks) {
    for (const { seat, sample } of byTick.get(world.tick) ?? []) samples[seat] = sample;
    simulation.step(samples);
  }
  return world;
}

/** A press that the game ignores, as in a break, makes the same match. Any other must be caught. */
export async function checkForgeryIsCaught(game: Game): Promise<void> {
  const recorded = record(game, { ticks: ticksIn(FORGERY_SECONDS) });
  const script = await scriptOf(game, recorded);
  const inputs = script.replay.keyframes.flatMap(({ changes }) => changes)
    .filter((change) => change.kind === "input");
  const diverge = () => {
    const world = playInputs(game, recorded.details, inputs, script.ticks);
    return describeDivergence(game, world, "from the recorded inputs", recorded.world);
  };
  const honest = diverge();
  if (honest) fail(game, `${honest} in the match.`);

  const count = sampleCount(game.card.input);
  const telling = inputs.find((input) => {
    const { sample } = input;
    input.sample = count - 1 - sample;
    if (diverge()) return true;
    input.sample = sample;
    return false;
  });
  if (!telling) fail(game, `No input changes the state in the first ${FORGERY_SECONDS} s.`);
  const caughtAt = findDivergence(script)?.tick ?? -1;
  if (caughtAt <= telling.tick) {
    fail(game, `A replay with a changed input on tick ${telling.tick} is not caught after it.`);
  }
}
