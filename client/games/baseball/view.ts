import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Vector3,
} from "three";
import type { Input } from "../../../shared/games/baseball/input.ts";
import type { Camera } from "../../../shared/games/baseball/sequencer/actors.ts";
import { fixtureOf } from "../../../shared/games/baseball/sheet.ts";
import type { State } from "../../../shared/games/baseball/state.ts";
import type { Tuning } from "../../../shared/games/baseball/tuning.ts";
import type { Cast, View } from "../contract.ts";
import { toScene } from "./frame.ts";
import { Crowd } from "./park/crowd.ts";
import { createGround } from "./park/ground.ts";
import { createStadium, SKY_RADIUS } from "./park/stadium.ts";

const subject = new Vector3();

/** Takes up the shot that the rules direct, whose angle of view is across the shorter side. */
function aim(camera: PerspectiveCamera, shot: Camera): void {
  const spread = Math.tan(MathUtils.degToRad(shot.fov / 2)) / Math.min(1, camera.aspect);
  camera.fov = 2 * MathUtils.radToDeg(Math.atan(spread));
  toScene(shot, camera.position);
  camera.lookAt(toScene({ x: shot.lookX, y: shot.lookY, z: shot.lookZ }, subject));
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

export function createView(cast: Cast): View<State, Input, Tuning> {
  const { teams, home } = fixtureOf(cast.setup);
  const camera = new PerspectiveCamera(undefined, undefined, 1, 2 * SKY_RADIUS);
  const crowd = new Crowd(teams[home].uniform, teams[1 - home].uniform);
  const lamps = new DirectionalLight("#fff6e6", 1.6);
  lamps.position.set(2, 6, 7);

  const scene = new Scene();
  scene.add(new HemisphereLight("#ffffff", "#b9a98a", 1.9), lamps);
  scene.add(createGround(), createStadium(teams[home]), crowd.mesh);

  return {
    scene,
    camera,
    resize(aspect) {
      camera.aspect = aspect;
    },
    update(frame) {
      aim(camera, frame.state.camera);
      crowd.update(frame.elapsed, !frame.reducedMotion);
    },
  };
}
