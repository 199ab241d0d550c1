/** A small game for two to eight sides, as an outsider might write it. Tests break it on purpose. */

import { picture } from "../../shared/sim/card.ts";
import { rankByScore } from "../../shared/sim/game.ts";
import { axis, button } from "../../shared/sim/input.ts";
import { int, list, oneOf, smooth, struct } from "../../shared/sim/layout.ts";
import { clamp, length } from "../../shared/sim/maths.ts";
import { between, randomLayout } from "../../shared/sim/random.ts";
import { TICK, ticksIn } from "../../shared/sim/time.ts";
import { knob } from "../../shared/sim/tuning.ts";

const HINT = "Run to the flag, and press {primary}";
const MATCH_TICKS = ticksIn(20);

/** Everyone runs for a flag, which goes somewhere new, drawn in secret, each time it is tagged. */
export const TAG = {
  card: {
    id: "tag",
    title: "Tag",
    tagline: "Get to the flag first.",
    art: picture(`<circle cx="80" cy="50" r="44" fill="#2fa36b"/>`),
    options: {
      field: {
        label: "Field",
        choices: [{ id: "lawn", label: "Lawn" }, { id: "sand", label: "Sand" }],
      },
    },
    versus: {},
    seating: () => ({ sides: { min: 2, max: 8 }, perSide: { min: 1, max: 1 } }),
    boards: [{ id: "lawn", label: "Lawn", unit: "points", options: { field: "lawn" } }],
    input: { x: axis(4), y: axis(4), tag: button() },
    timedAction: "tag",
    controls: {
      tilt: true,
      modes: {
        play: {
          zones: [{ area: "all", gesture: "tap", label: "Tag" }],
          hints: { keyboard: HINT, gamepad: HINT, mouse: HINT, touch: "Tilt to run, tap to tag" },
        },
      },
      createReader: () => ({ lean, primary, pointers }) => ({
        ...lean,
        tag: primary || pointers.length > 0,
      }),
    },
  },
  rulesVersion: 1,
  state: struct({
    runners: list(struct({ x: smooth(1), y: smooth(1) })),
    flag: struct({ x: smooth(1), y: smooth(1) }),
    tags: list(int()),
    phase: oneOf("play", "over"),
    clock: int(),
  }),
  secret: struct({ random: randomLayout }),
  tuning: { pace: knob(3, 1, 6, "m/s", "How fast a runner is") },
  presets: [{ name: "Sprint", values: { pace: 6 } }],
  longestSeconds: 30,
  instantReplaySeconds: 0,

  create: ({ sides }, _tuning, random) => ({
    state: {
      runners: sides.map((_, seat) => ({ x: seat - sides.length / 2, y: -2 })),
      flag: { x: 0, y: 2 },
      tags: sides.map(() => 0),
      phase: "play",
      clock: 0,
    },
    secret: { random },
  }),

  step(state, tick) {
    const stride = tick.tuning.pace * TICK / (tick.setup.options.field === "sand" ? 2 : 1);
    state.runners.forEach((runner, seat) => {
      const input = tick.inputs[seat];
      runner.x = clamp(runner.x + input.x * stride, -4, 4);
      runner.y = clamp(runner.y + input.y * stride, -4, 4);
      if (!input.tag || length(runner.x - state.flag.x, runner.y - state.flag.y) > 1) return;
      const secret = tick.openSecret();
      if (!secret) return;
      state.tags[seat]++;
      state.flag = { x: between(secret.random, -3, 3), y: between(secret.random, -3, 3) };
    });
    if (++state.clock === MATCH_TICKS) state.phase = "over";
  },

  bot: ({ level, seat }) => ({
    reactionTicks: { easy: 24, normal: 16, hard: 8 }[level],
    decide: ({ state: { runners, flag } }) => ({
      x: flag.x - runners[seat].x,
      y: flag.y - runners[seat].y,
      tag: true,
    }),
  }),

  outcome: ({ phase, tags }) => phase === "over" ? rankByScore(tags, "points") : null,
  highlights: ({ tags }) => tags.reduce((sum, count) => sum + count, 0),
  cue: ({ tags }, seat) => ({ mode: "play", status: `${tags[seat]} tags`, buzzes: tags[seat] }),
};

/** Tag, with `more` done after each of its steps. */
export function afterEachStep(more) {
  return {
    ...TAG,
    step(state, tick) {
      TAG.step(state, tick);
      more(state, tick);
    },
  };
}
