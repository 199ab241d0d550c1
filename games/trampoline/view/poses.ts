import type { Mood } from "fieldhouse/view";
import type { DirectionName } from "../rules/directions.ts";

type Place = readonly [x: number, y: number];
type Pair = readonly [left: Place, right: Place];

/** Places are in the figure's own space: it is 1 m tall, with its soles on the origin. */
export interface Pose {
  hands: Pair;
  feet: Pair;
  /** Radians; positive leans to the left of the screen. */
  lean: number;
  stretch: number;
  mood: Mood;
}

function pose(hands: Pair, feet: Pair, lean: number, stretch: number, mood: Mood = "happy"): Pose {
  return { hands, feet, lean, stretch, mood };
}

function both(x: number, y: number): Pair {
  return [[-x, y], [x, y]];
}

function mirrored({ hands, feet, lean, ...rest }: Pose): Pose {
  const flip = ([left, right]: Pair): Pair => [[-right[0], right[1]], [-left[0], left[1]]];
  return { hands: flip(hands), feet: flip(feet), lean: -lean, ...rest };
}

const SLIDE = pose([[-0.42, 0.86], [1.02, 0.5]], [[-0.5, 0.12], [0.14, 0.02]], -0.2, 1);
const SKY_POINT = pose([[-0.44, 0.28], [0.82, 1.22]], [[-0.32, -0.04], [0.3, 0.16]], -0.16, 1.12);
const FLOOR_POINT = pose(
  [[-0.5, 1.05], [0.9, 0.02]],
  [[-0.42, 0.34], [0.12, 0]],
  -0.42,
  0.92,
  "effort",
);

/** Each points the way that its arrow did. */
export const DANCE_POSES: Readonly<Record<DirectionName, Pose>> = {
  "right": SLIDE,
  "up-right": SKY_POINT,
  "up": pose(both(0.42, 1.42), both(0.11, -0.04), 0, 1.25),
  "up-left": mirrored(SKY_POINT),
  "left": mirrored(SLIDE),
  "down-left": mirrored(FLOOR_POINT),
  "down": pose(both(0.62, -0.08), both(0.46, 0.16), 0, 0.72, "effort"),
  "down-right": FLOOR_POINT,
};

export const POSES = {
  groove: pose(both(0.56, 0.62), both(0.2, 0.04), 0, 1),
  star: pose(both(0.66, 0.95), both(0.34, 0.03), 0, 1.05),
  tuck: pose(both(0.36, 0.22), both(0.14, 0.14), 0, 0.86, "effort"),
  rocket: pose(both(0.26, 1.38), both(0.1, -0.03), 0, 1.28),
  drop: pose(both(0.6, 0.72), both(0.15, 0.02), 0, 1.04, "calm"),
  flail: pose(both(0.62, 1.02), both(0.34, 0.1), 0, 1.08, "surprised"),
  crouch: pose(both(0.6, 0.34), both(0.26, 0.06), 0, 0.66, "effort"),
  sprawl: pose(both(0.72, 0.08), both(0.42, 0.1), 0.12, 0.68, "sad"),
  bow: pose([[-0.72, 1.05], [0.72, 1.05]], both(0.14, 0.04), 0, 1.08),
} as const;
