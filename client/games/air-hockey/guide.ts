import { CircleGeometry, InstancedMesh, Object3D } from "three";
import { forecastPath, forecastShot } from "../../../shared/games/air-hockey/forecast.ts";
import type { Spot } from "../../../shared/games/air-hockey/stance.ts";
import { isShooting, type State } from "../../../shared/games/air-hockey/state.ts";
import type { Tuning } from "../../../shared/games/air-hockey/tuning.ts";
import { PALETTE } from "../../stage/palette.ts";
import { DECAL_HEIGHT, decalMaterial, place } from "./decal.ts";

/** In m. */
const DOT_PITCH = 0.04;
const DOT_RADIUS = 0.008;
const MAX_DOTS = 70;

/**
 * The dotted line that shows one seat where a press now would go: the mallet's run, then the
 * puck's path. It lights up when that ends in the other goal.
 */
export class Guide {
  readonly mesh = new InstancedMesh(
    new CircleGeometry(DOT_RADIUS, 8).rotateX(-Math.PI / 2),
    decalMaterial({}),
    MAX_DOTS,
  );
  #pose = new Object3D();

  constructor(private readonly seat: number) {
    this.mesh.frustumCulled = false;
  }

  update(state: State, tuning: Tuning, shown: boolean): void {
    const mallet = state.mallets[this.seat];
    const shot = shown && !isShooting(mallet) ? forecastShot(state, this.seat, tuning) : null;
    this.mesh.visible = shot !== null;
    if (!shot) return;
    const { corners, goalOf } = forecastPath(shot.puck, tuning);
    const onGoal = goalOf === 1 - this.seat;
    const material = this.mesh.material;
    material.color.set(onGoal ? PALETTE.amber : PALETTE.cream);
    material.opacity = onGoal ? 0.95 : 0.5;
    this.#dot([mallet, ...corners], onGoal ? 0.2 : 0.7);
  }

  /** `taper` is how much smaller the last dot is than the first. */
  #dot(corners: readonly Spot[], taper: number): void {
    const { mesh } = this;
    mesh.count = 0;
    let along = 0;
    for (let leg = 1; leg < corners.length; leg++) {
      const [from, to] = [corners[leg - 1], corners[leg]];
      const span = Math.hypot(to.x - from.x, to.y - from.y);
      for (; along < span && mesh.count < MAX_DOTS; along += DOT_PITCH) {
        const share = along / span;
        const spot = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        place(this.#pose, spot, DECAL_HEIGHT);
        this.#pose.scale.setScalar(1 - taper * mesh.count / MAX_DOTS);
        this.#pose.updateMatrix();
        mesh.setMatrixAt(mesh.count++, this.#pose.matrix);
      }
      along -= span;
    }
    mesh.instanceMatrix.needsUpdate = true;
  }
}
