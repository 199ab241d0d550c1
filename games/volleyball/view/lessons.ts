import { type DeviceKind, ticksIn } from "fieldhouse/rules";
import type { State } from "../rules/state.ts";
import { isOffBalance } from "../rules/stick.ts";

interface Moves {
  run: string;
  swing: string;
  jump: string;
  set: string;
}

const KEYS: Moves = {
  run: "Run to the ring with {sideways}",
  swing: "press {primary}",
  jump: "Jump with {up}",
  set: "Hit with {secondary}",
};

const MOVES: Record<DeviceKind, Moves> = {
  keyboard: KEYS,
  mouse: KEYS,
  gamepad: {
    run: "Run to the ring with the left stick",
    swing: "press {secondary}",
    jump: "Jump with {primary}",
    set: "Flick the right stick up",
  },
  touch: {
    run: "Tilt or drag to the ring",
    swing: "tap the {rightHalf} half",
    jump: "Tap the {leftHalf} half to jump",
    set: "Swipe up",
  },
};

/** The hit is taught until everyone has made this many, or someone is well past it. */
const HITS = { each: 2, most: 8 };
/** How long the smash is taught for after that, and then the set. */
const STEP_TICKS = ticksIn(7);

/** Why one of the people in `seats` can hardly move. It is said with or without guides. */
export function warningFor({ players }: State, seats: readonly number[]): string | null {
  const staggering = seats.some((seat) => isOffBalance(players[seat]));
  return staggering ? "Off balance! Wait for the ball, then swing once" : null;
}

export function hasLearntToHit({ players }: State, seats: readonly number[]): boolean {
  const hits = seats.map((seat) => players[seat].hits);
  return Math.min(...hits) >= HITS.each || Math.max(...hits) >= HITS.most;
}

/** Which of `seats` is taught just now: the server, or else whoever has hit the least. */
export function learnerOf({ phase, server, players }: State, seats: readonly number[]): number {
  if (phase === "serve" && seats.includes(server)) return server;
  const hits = seats.map((seat) => players[seat].hits);
  return seats[hits.indexOf(Math.min(...hits))];
}

/** What to tell the people in `seats`, `sinceLearnt` ticks after they learnt to hit, if they have. */
export function lessonFor(
  state: State,
  seats: readonly number[],
  device: DeviceKind,
  sinceLearnt: number | null,
): string | null {
  const { run, swing, jump, set } = MOVES[device];
  const step = sinceLearnt === null ? 0 : 1 + Math.floor(Math.max(0, sinceLearnt) / STEP_TICKS);
  const lesson = [
    `${run}, then ${swing} to swing`,
    `${jump}, then swing to smash`,
    `${set} to set the ball up for a smash`,
  ].at(step);
  if (seats.length === 0 || !lesson) return null;
  return state.phase === "serve" && seats.includes(state.server) ? `To serve, ${swing}` : lesson;
}
