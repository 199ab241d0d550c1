/** All that moves on the field, as the four controllers keep it. See `field.ts` for the axes. */

import { angle, int, list, oneOf, real, smooth, struct, type ValueOf } from "fieldhouse/rules";

/** In metres. Anything that moves further in one tick has been put there for the next pitch. */
const BALL_CUT = 3;
const PLAYER_CUT = 1;
const CAMERA_CUT = 2;
const LOOK_CUT = 25;

const ballLayout = struct({
  /** `loose` is batted or dropped; `gone` is over the wall, and still falling. */
  mode: oneOf("held", "pitched", "loose", "thrown", "gone"),
  /** The fielder who has it, while it is held. */
  holder: int(),
  x: smooth(BALL_CUT),
  y: smooth(BALL_CUT),
  z: smooth(BALL_CUT),
  /** m/s. */
  vx: real(),
  vy: real(),
  vz: real(),
  /** Backspin, in rad/s. */
  spin: real(),
  /** These count up through the match, for sounds. */
  bounces: int(),
  wallHits: int(),
  catches: int(),
});

const fielderLayout = struct({
  /**
   * `catch` and `chase` have the glove out, and `throw` is the wind-up before the ball leaves.
   * A fielder runs whenever `speed` is above 0, whatever the task.
   */
  task: oneOf("idle", "watch", "intercept", "cover", "catch", "chase", "throw"),
  x: smooth(PLAYER_CUT),
  y: smooth(PLAYER_CUT),
  /** Anticlockwise from +x. */
  facing: angle(),
  /** m/s. */
  speed: real(),
  toX: real(),
  toY: real(),
});

const runnerLayout = struct({
  status: oneOf("absent", "holding", "running", "out", "scored"),
  /** Metres round the bases from home. `spotAlong` gives the place. */
  along: smooth(PLAYER_CUT),
  goal: real(),
  /** m/s. */
  speed: real(),
});

const cameraLayout = struct({
  x: smooth(CAMERA_CUT),
  y: smooth(CAMERA_CUT),
  z: smooth(CAMERA_CUT),
  lookX: smooth(LOOK_CUT),
  lookY: smooth(LOOK_CUT),
  lookZ: smooth(LOOK_CUT),
  /** The angle of view across the shorter side of the screen, in degrees. */
  fov: smooth(4),
  /** What it turns toward: for a fielder or a base, `subject` is which. */
  watching: oneOf("plate", "ball", "fielder", "base", "runner"),
  subject: int(),
  /** Where the boom and the zoom are heading. */
  toX: real(),
  toY: real(),
  toZ: real(),
  toFov: real(),
});

export const actorFields = {
  ball: ballLayout,
  /** By position. */
  fielders: list(fielderLayout),
  /** The batter, then those who began the pitch on first, second and third. */
  runners: list(runnerLayout),
  camera: cameraLayout,
};

export type Ball = ValueOf<typeof ballLayout>;
export type Fielder = ValueOf<typeof fielderLayout>;
export type Runner = ValueOf<typeof runnerLayout>;
export type Camera = ValueOf<typeof cameraLayout>;

export interface Actors {
  ball: Ball;
  fielders: Fielder[];
  runners: Runner[];
  camera: Camera;
}
