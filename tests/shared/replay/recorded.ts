/** Matches played into a recorder, and a small game that uses every part of the format. */

import { rankByScore } from "../../../shared/sim/game.ts";
import { axis, button } from "../../../shared/sim/input.ts";
import { flag, int, list, oneOf, smooth, struct } from "../../../shared/sim/layout.ts";
import { between, randomLayout } from "../../../shared/sim/random.ts";

export { fileOf, record, scriptOf } from "../../../testing/recording.ts";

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

/** Retunes and gives a command, both on a keyframe's tick and between two. */
export function meddle(match) {
  const { world } = match;
  if (world.tick === 0) world.tuning = { ...world.tuning, boost: 3 };
  if (world.tick === 75) world.tuning = { ...world.tuning, pace: 0.7 };
  if ([60, 130].includes(world.tick)) match.command({ seat: 1, name: "shove", args: [2] });
}
