import { type Cast, createLights, type Speaker, type View } from "fieldhouse/view";
import { MathUtils, PerspectiveCamera, Scene, Vector3 } from "three";
import type { Input } from "../rules/input.ts";
import type { Camera } from "../rules/sequencer/actors.ts";
import { fixtureOf } from "../rules/sheet.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { BallView } from "./ball-view.ts";
import { Effects } from "./effects.ts";
import { type BaseballFrame, isBreak, phaseClock, toScene } from "./frame.ts";
import { Crowd } from "./park/crowd.ts";
import { createGround } from "./park/ground.ts";
import { createStadium, SKY_RADIUS } from "./park/stadium.ts";
import { Squads } from "./players/squads.ts";
import { Shadows } from "./shadows.ts";
import { ZoneView } from "./zone-view.ts";

type Shot = Pick<Camera, "x" | "y" | "z" | "lookX" | "lookY" | "lookZ" | "fov">;

/** The whole park, from over the backstop. It drifts sideways, in metres and radians a tick. */
const PARK_SHOT: Shot = { x: 0, y: -19, z: 9, lookX: 0, lookY: 45, lookZ: 3, fov: 48 };
const DRIFT = { reach: 8, rate: 0.005 };

const subject = new Vector3();

/** The rules direct the camera, except in a break, when there is no action to follow. */
function shotFor(frame: BaseballFrame): Shot {
  if (!isBreak(frame.state)) return frame.state.camera;
  if (frame.reducedMotion) return PARK_SHOT;
  return { ...PARK_SHOT, x: -DRIFT.reach * Math.cos(DRIFT.rate * phaseClock(frame)) };
}

/** A shot's angle of view is across the shorter side of the screen. */
function aim(camera: PerspectiveCamera, shot: Shot): void {
  const spread = Math.tan(MathUtils.degToRad(shot.fov / 2)) / Math.min(1, camera.aspect);
  camera.fov = 2 * MathUtils.radToDeg(Math.atan(spread));
  toScene(shot, camera.position);
  camera.lookAt(toScene({ x: shot.lookX, y: shot.lookY, z: shot.lookZ }, subject));
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

export function createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning> {
  const fixture = fixtureOf(cast.setup);
  const { teams, home } = fixture;
  const camera = new PerspectiveCamera(undefined, undefined, 1, 2 * SKY_RADIUS);
  const crowd = new Crowd(teams[home].uniform, teams[1 - home].uniform);
  const shadows = new Shadows();
  const squads = new Squads(fixture, shadows);
  const ball = new BallView(squads, shadows);
  const zone = new ZoneView(cast);
  const effects = new Effects(fixture, crowd, camera, speaker);
  const scene = new Scene();
  scene.add(createLights(), createGround(), createStadium(teams[home]), crowd.mesh);
  scene.add(shadows.mesh, squads.root, ball.root, zone.root, effects.particles.mesh);

  return {
    scene,
    camera,
    resize(aspect) {
      camera.aspect = aspect;
    },
    update(frame) {
      aim(camera, shotFor(frame));
      shadows.clear();
      squads.update(frame, camera);
      ball.update(frame, camera);
      zone.update(frame);
      effects.update(frame);
      crowd.update(frame.elapsed, !frame.reducedMotion);
    },
  };
}
