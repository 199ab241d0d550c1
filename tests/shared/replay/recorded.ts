/** Matches played into a recorder, and a small game that uses every part of the format. */

import { gzipSync } from "node:zlib";
import { characterFrom } from "../../../shared/protocol/character.ts";
import { rulesLabel } from "../../../shared/replay/rules-label.ts";
import { readReplay } from "../../../shared/replay/file.ts";
import { replayText } from "../../../shared/replay/format.ts";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { Script } from "../../../shared/replay/script.ts";
import { rankByScore } from "../../../shared/sim/game.ts";
import { axis, button } from "../../../shared/sim/input.ts";
import { flag, int, list, oneOf, smooth, struct } from "../../../shared/sim/layout.ts";
import { between, randomLayout } from "../../../shared/sim/random.ts";
import { createBotMatch } from "../../../shared/sim/simulate.ts";
import { cloneWorld } from "../../../shared/sim/simulation.ts";

/** Each runner heads for a line that is drawn anew, in secret, with every point. Three wins. */
export const DASH = {
  card: {
    id: "dash",
    title: "Dash",
    options: { track: { label: "Track", choices: [{ id: "grass" }, { id: "sand" }] } },
    versus: {},
    seating: () => ({ sides: { min: 1, max: 2 }, perSide: { min: 1, max: 1 } }),
    boards: [{ id: "grass", unit: "points", options: { track: "grass" }, ghost: true }],
    input: { lean: axis(4), sprint: button() },
  },
  state: struct({
    runners: list(struct({ x: smooth(1), points: int(), sprinting: flag() })),
    last: oneOf("start", "point", "shove"),
  }),
  secret: struct({ random: randomLayout, line: smooth(0) }),
  tuning: { pace: { value: 1, min: 0.5, max: 4 }, boost: { value: 2, min: 1, max: 4 } },
  commands: { shove: [{ min: 1, max: 3 }] },
  create: ({ sides }, _tuning, random) => ({
    state: { runners: sides.map(() => ({ x: 0, points: 0, sprinting: false })), last: "start" },
    secret: { random, line: between(random, 3, 5) },
  }),
  step(state, tick) {
    for (const { seat, args } of tick.commands) {
      state.runners[seat].x -= args[0];
      state.last = "shove";
    }
    const secret = tick.openSecret();
    state.runners.forEach((runner, seat) => {
      const { lean, sprint } = tick.inputs[seat];
      runner.sprinting = sprint;
      runner.x += (1 + lean / 2) * tick.tuning.pace * (sprint ? tick.tuning.boost : 1) / 60;
      if (runner.x < secret.line) return;
      Object.assign(runner, { x: 0, points: runner.points + 1 });
      secret.line = between(secret.random, 3, 5);
      state.last = "point";
    });
  },
  highlights: ({ runners }) => runners.reduce((sum, { points }) => sum + points, 0),
  outcome: ({ runners }) =>
    runners.some(({ points }) => points >= 3)
      ? rankByScore(runners.map(({ points }) => points), "points")
      : null,
};

/** `meddle(match)` is called before each step. `worlds`, if given, gets every tick's. */
export function record(game, { seed = 1, ticks = Infinity, meddle, worlds, ...contest } = {}) {
  const match = createBotMatch(game, { bots: ["random", "random"], ...contest }, seed, {
    beforeStep: (...step) => recorder.beforeStep(...step),
  });
  const { world, setup } = match;
  const recorder = new Recorder(game, world);
  worlds?.push(cloneWorld(game, world));
  while (world.tick < ticks && !match.outcome()) {
    meddle?.(match);
    match.step();
    worlds?.push(cloneWorld(game, world));
  }
  const details = {
    ...{ game: game.card.id, rules: rulesLabel(game), startedAt: 0, seed, setup },
    seats: setup.sides.map((_, i) => ({ name: `P${i}`, character: characterFrom(i), bot: null })),
    outcome: match.outcome(),
  };
  return { details, log: recorder.finish(world), world };
}

export function fileOf({ details, log }, changes = {}) {
  return replayText({ ...details, ...changes }, gzipSync(log).toString("base64"));
}

export async function scriptOf(game, recorded, changes = {}) {
  return new Script(game, await readReplay(fileOf(recorded, changes)));
}

/** Retunes and gives a command, both on a keyframe's tick and between two. */
export function meddle(match) {
  const { world } = match;
  if (world.tick === 0) world.tuning = { ...world.tuning, boost: 3 };
  if (world.tick === 75) world.tuning = { ...world.tuning, pace: 0.7 };
  if ([60, 130].includes(world.tick)) match.command({ seat: 1, name: "shove", args: [2] });
}
