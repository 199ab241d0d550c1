/** Scripted rowers. A stick is a function of time in seconds, for one paddle. */

import { clamp, createWorld, Match, smoothstep, TICK } from "fieldhouse/rules";
import { pack } from "fieldhouse/testing";
import { courseOf } from "../../rules/courses.ts";
import { rowing } from "../../rules/game.ts";
import { onRim } from "../../rules/keyboard-stick.ts";
import { lineOf, strokeFor, turnNeeded } from "../../rules/steering.ts";

export function createMatch({ course = "willow", mode = "trial", boats = 1, tuning = {} } = {}) {
  const seats = mode === "practice" ? 1 : 2 * boats;
  const sides = Array.from({ length: seats }, (_, seat) => Math.floor(seat / 2));
  const setup = { sides, options: { course, mode } };
  return new Match(rowing, setup, createWorld(rowing, setup, 1, tuning));
}

/** One stroke as a thumb makes it: out in 0.1 s, round in `sweep` s, and back in 0.1 s. */
export function strokeAt(seconds, paddle, { arc = 1, radius = 1, sweep = 0.55 } = {}) {
  const out = radius * clamp(Math.min(seconds, sweep + 0.2 - seconds) / 0.1, 0, 1);
  const angle = Math.PI * ((arc < 0 ? 1 : 0) + arc * smoothstep(0.1, 0.1 + sweep, seconds));
  const { x, y } = onRim(paddle, angle);
  return { x: x * out, y: y * out };
}

/** Strokes at a steady rate, the first of them `delay` of a period late. */
export function steady(perMinute, { delay = 0, ...shape } = {}) {
  const period = 60 / perMinute;
  return (seconds, paddle) => strokeAt((seconds - delay * period) % period, paddle, shape);
}

/** Like `steady`, but each stroke is as long as the steering guide says. */
export function steering(match, perMinute, delay = 0) {
  let arc = 1;
  const period = 60 / perMinute;
  return (seconds, paddle) => {
    const { state, tuning } = match.world;
    if ((seconds - delay * period) % period < 0.1) {
      const turn = turnNeeded(
        state.boats[0],
        courseOf(match.setup),
        lineOf(0, match.setup),
        tuning,
      );
      arc = Math.max(0.15, strokeFor(turn, paddle));
    }
    return steady(perMinute, { delay, arc })(seconds, paddle);
  };
}

/** Rows for a time, or to the end of the match, with a stick for each paddle; null leaves one be. */
export function rowFor(match, seconds, sticks, eachTick = () => {}) {
  const { world } = match;
  for (const end = world.tick + seconds / TICK; world.tick < end && !match.outcome();) {
    const held = sticks.map((stick, seat) => stick?.(world.tick * TICK, seat % 2));
    const practice = match.setup.options.mode === "practice";
    const inputs = practice ? [{ ...held[0], x2: held[1]?.x, y2: held[1]?.y }] : held;
    inputs.forEach((input, seat) => {
      if (input) match.input(seat, world.tick, pack(rowing.card.input, input));
    });
    match.step();
    eachTick(world.state.boats[0]);
  }
  return world.state.boats[0];
}
