import { PALETTE, part, Ribbon, unlitModel } from "fieldhouse/view";
import {
  BackSide,
  type Camera,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { pitchAt } from "../rules/duel/pitch.ts";
import { type BaseballFrame, isPlateShot, phaseClock, toScene } from "./frame.ts";
import type { Squads } from "./players/squads.ts";
import type { Shadows } from "./shadows.ts";

/** The ball is drawn larger than life: in metres, and at least this share of the picture. */
const RADIUS = 0.07;
const LEAST_SHARE = 0.012;
/** The trail's length, in points that are each a tick older than the last. */
const TRAIL = 16;
/** Radians a tick. */
const SPIN = 0.45;
/** Drawn after the strike zone, whose tint would dim it. */
const OVER_THE_ZONE = 100;

const along = new Vector3();

function createBall(): Mesh {
  const seams = [-0.62, 0.62].map((z) => new TorusGeometry(0.76, 0.07, 4, 14).translate(0, 0, z));
  const hide = new SphereGeometry(1, 14, 10);
  const parts = [part(hide, "#ffffff"), ...seams.map((seam) => part(seam, "#e5402a"))];
  const ball = unlitModel(parts, { toneMapped: false, transparent: true });
  // A dark rim keeps it in sight against a white shirt or the crowd.
  const rim = new Mesh(hide, new MeshBasicMaterial({ color: PALETTE.night, side: BackSide }));
  rim.scale.setScalar(1.2);
  ball.renderOrder = OVER_THE_ZONE;
  return ball.add(rim);
}

export class BallView {
  readonly root = new Group();
  #ball = createBall();
  #trail = new Ribbon(TRAIL);
  #path = Array.from({ length: TRAIL }, () => new Vector3());
  #tick = 0;

  constructor(private readonly squads: Squads, private readonly shadows: Shadows) {
    this.root.add(this.#ball, this.#trail.mesh);
  }

  update(frame: BaseballFrame, camera: Camera): void {
    const { state } = frame;
    const { position } = this.#ball;
    const held = state.ball.mode === "held";
    this.root.visible = !held || state.phase === "windup";
    this.#trail.mesh.visible = !held;
    if (held && state.phase === "windup") this.squads.pitchingHand(state, position).y += 0.15;
    else toScene(state.ball, position);

    const spread = 2 * LEAST_SHARE * Math.tan(MathUtils.degToRad(state.camera.fov / 2));
    const radiusAt = (point: Vector3): number =>
      Math.max(RADIUS, spread * point.distanceTo(camera.position));
    const radius = radiusAt(position);
    position.y = Math.max(position.y, radius);
    this.#ball.scale.setScalar(radius);
    this.#ball.rotation.set(SPIN * frame.tick, 0.9, 0);
    if (!held) this.shadows.cast(position, (isPlateShot(state) ? 2.4 : 3) * radius);
    this.#trace(frame);
    this.#drawTrail(camera, radiusAt);
    this.#trail.mesh.material.color.set(state.ball.mode === "pitched" ? "#ffffff" : "#ffe08a");
  }

  #trace(frame: BaseballFrame): void {
    const { ball, pitch } = frame.state;
    const { position } = this.#ball;
    const path = this.#path;
    const ticks = Math.floor(frame.tick) - this.#tick;
    this.#tick += ticks;
    if (ball.mode === "pitched") {
      // From the pitch's own curve, so that its break shows however slowly frames are drawn.
      const clock = phaseClock(frame);
      path.forEach((point, age) => {
        toScene(pitchAt(pitch, Math.max(0, clock - age)), point);
        if (point.z > position.z) point.copy(position);
      });
    } else if (frame.cut || ball.mode === "held" || frame.state.play.clock <= ticks) {
      for (const point of path) point.copy(position);
    } else {
      for (let left = Math.min(ticks, TRAIL); left > 0; left--) {
        path.unshift(path.pop()!.lerpVectors(path[0], position, 1 / left));
      }
    }
    path[0].copy(position);
  }

  #drawTrail(camera: Camera, radiusAt: (point: Vector3) => number): void {
    const path = this.#path;
    this.#trail.lay(path.map((centre, age) => {
      const life = 1 - age / TRAIL;
      along.subVectors(path[Math.max(0, age - 1)], path[Math.min(TRAIL - 1, age + 1)]);
      const across = centre.clone().sub(camera.position).cross(along).setLength(
        0.9 * radiusAt(centre) * life,
      );
      return { centre, across, opacity: 0.7 * life };
    }));
  }
}
