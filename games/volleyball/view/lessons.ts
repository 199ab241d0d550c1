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

/** A lesson gives way to the next once it has been followed, or at these times. */
const HIT_BY = ticksIn(12);
const SMASH_BY = ticksIn(19);
const SET_BY = ticksIn(26);

/** Why one of the people in `seats` can hardly move. It is said with or without guides. */
export function warningFor({ players }: State, seats: readonly number[]): string | null {
  const staggering = seats.some((seat) => isOffBalance(players[seat]));
  return staggering ? "Off balance! Wait for the ball, then swing once" : null;
}

/** What to tell the people in `seats` just now, if anything. */
export function lessonFor(
  state: State,
  seats: readonly number[],
  device: DeviceKind,
  tick: number,
): string | null {
  if (seats.length === 0 || tick >= SET_BY) return null;
  const { run, swing, jump, set } = MOVES[device];
  if (state.phase === "serve" && seats.includes(state.server)) return `To serve, ${swing}`;
  if (tick < HIT_BY && seats.some((seat) => state.players[seat].hits < 2)) {
    return `${run}, then ${swing} to swing`;
  }
  return tick < SMASH_BY ? `${jump}, then swing to smash` : `${set} to set the ball up for a smash`;
}
