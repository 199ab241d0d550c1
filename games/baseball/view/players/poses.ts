/** How a right-handed player stands and moves. Lengths are shares of the figure's height. */

import { MathUtils } from "three";

/** The figure faces +z, and its right is −x. Angles are in radians. */
const STANDING = {
  lean: 0,
  twist: 0,
  stretch: 1,
  /** Of the whole figure: forward, and off the ground. */
  step: 0,
  hop: 0,
  /** The throwing hand, the glove hand, and the feet on the same sides. */
  hand: [-0.43, 0.3, 0.08],
  glove: [0.43, 0.3, 0.08],
  foot: [-0.16, 0.06, 0.07],
  leadFoot: [0.16, 0.06, 0.07],
  /** Where the bat points: round from +z toward +x, and up. */
  bat: [0, 0],
};
export type Pose = typeof STANDING;
/** Poses, and the moments at which they are struck. */
type Motion = readonly (readonly [at: number, pose: Pose])[];

function pose(changes: Partial<Pose>): Pose {
  return { ...STANDING, ...changes };
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  const one = (key: "lean" | "twist" | "stretch" | "step" | "hop") =>
    MathUtils.lerp(from[key], to[key], share);
  const each = (key: "hand" | "glove" | "foot" | "leadFoot" | "bat") =>
    from[key].map((value, axis) => MathUtils.lerp(value, to[key][axis], share));
  return {
    lean: one("lean"),
    twist: one("twist"),
    stretch: one("stretch"),
    step: one("step"),
    hop: one("hop"),
    hand: each("hand"),
    glove: each("glove"),
    foot: each("foot"),
    leadFoot: each("leadFoot"),
    bat: each("bat"),
  };
}

/** A motion holds its first pose before it begins, and its last after it ends. */
export function poseAt(motion: Motion, at: number): Pose {
  const next = motion.findIndex(([moment]) => moment > at);
  if (next <= 0) return motion.at(next)![1];
  const [[start, from], [end, to]] = [motion[next - 1], motion[next]];
  return blend(from, to, (at - start) / (end - start));
}

const WIDE = { foot: [-0.26, 0.06, 0.05], leadFoot: [0.26, 0.06, 0.05] };

export const STAND = STANDING;
export const SLUMP = pose({
  lean: 0.22,
  stretch: 0.9,
  hand: [-0.36, 0.16, 0.2],
  glove: [0.36, 0.16, 0.2],
  bat: [-0.6, -0.2],
});
export const CROUCH = pose({
  ...WIDE,
  lean: 0.18,
  stretch: 0.9,
  hand: [-0.32, 0.24, 0.34],
  glove: [0.3, 0.26, 0.38],
});
export const SQUAT = pose({ ...CROUCH, stretch: 0.72, glove: [0.12, 0.42, 0.52] });
export const SET = pose({ hand: [-0.08, 0.4, 0.38], glove: [0.06, 0.4, 0.42] });

/** The glove goes out to a ball at `height`. */
export function reaching(body: Pose, height: number): Pose {
  const y = MathUtils.clamp(height, 0.1, 1.2);
  return { ...body, lean: 0.35 - 0.4 * y, glove: [0.22, y, 0.62 - 0.25 * y] };
}

/** `stride` is in radians, a full turn for two steps. `effort` is 1 for a sprint. */
export function running(stride: number, effort: number): Pose {
  const swing = Math.sin(stride) * (0.16 + 0.18 * effort);
  const lift = Math.cos(stride) * 0.16 * effort;
  return pose({
    lean: 0.28 * effort,
    twist: 0.5 * swing,
    hop: 0.08 * effort * Math.abs(Math.sin(stride)),
    hand: [-0.4, 0.4, 0.15 - swing],
    glove: [0.4, 0.4, 0.15 + swing],
    foot: [-0.15, 0.06 + Math.max(0, lift), swing],
    leadFoot: [0.15, 0.06 + Math.max(0, -lift), -swing],
  });
}

export function cheering(beat: number): Pose {
  const bounce = Math.abs(Math.sin(beat));
  const high = 0.85 + 0.15 * bounce;
  return pose({
    hop: 0.3 * bounce,
    stretch: 0.92 + 0.16 * bounce,
    hand: [-0.45, high, 0.05],
    glove: [0.45, high, 0.05],
    bat: [0, 1.4],
  });
}

const COCKED = pose({
  lean: -0.15,
  twist: -0.9,
  hand: [-0.5, 0.9, -0.4],
  glove: [0.2, 0.6, 0.5],
  leadFoot: [0.1, 0.1, 0.36],
});
const RELEASED = pose({
  lean: 0.3,
  twist: 0.2,
  hand: [-0.28, 0.98, 0.5],
  glove: [0.42, 0.35, 0],
  foot: [-0.16, 0.1, -0.3],
  leadFoot: [0.14, 0.06, 0.3],
});
const FOLLOWED = pose({
  ...RELEASED,
  lean: 0.5,
  twist: 0.6,
  hand: [0.15, 0.22, 0.58],
  foot: [-0.22, 0.34, -0.36],
});

/** In both, the ball leaves the hand at 1. */
export const THROW: Motion = [[0, SET], [0.6, COCKED], [1, RELEASED], [1.6, FOLLOWED]];
export const DELIVERY: Motion = [
  [0, SET],
  [0.22, pose({ stretch: 1.08, hand: [-0.08, 1.12, 0.2], glove: [0.08, 1.12, 0.22] })],
  [0.55, pose({ ...SET, lean: -0.18, twist: -1.1, leadFoot: [0, 0.42, 0.36] })],
  [0.84, { ...COCKED, step: 0.25 }],
  [1, { ...RELEASED, step: 0.5 }],
  [1.25, { ...FOLLOWED, step: 0.55 }],
  [1.9, { ...CROUCH, step: 0.45 }],
];

/** A batter faces the plate, with the pitcher toward +x. */
function gripping([x, y, z]: number[], bat: number[], twist: number, lean = 0.06): Pose {
  return pose({ ...WIDE, hand: [x, y + 0.06, z], glove: [x, y - 0.04, z], bat, twist, lean });
}

export const STANCE = gripping([-0.36, 0.46, 0.18], [-2.3, 1.05], 0.35);
export const LOADED = {
  ...gripping([-0.42, 0.52, 0.08], [-2.7, 0.85], 0.1),
  stretch: 0.95,
  leadFoot: [0.2, 0.16, 0.05],
};
export const BUNT = { ...gripping([0.28, 0.48, 0.28], [0, 0.08], 1.2, 0.12), stretch: 0.9 };
/** The bat is over the plate at 1. */
export const SWING: Motion = [
  [0, LOADED],
  [0.5, gripping([-0.26, 0.45, 0.32], [-1.6, 0.3], 0.3, 0.1)],
  [1, gripping([0.03, 0.45, 0.4], [0, -0.02], 0.9, 0.14)],
  [1.5, gripping([0.36, 0.5, 0.22], [1.7, 0.25], 1.6)],
  [2.6, gripping([0.34, 0.6, -0.2], [3.5, 0.7], 2, -0.06)],
];
