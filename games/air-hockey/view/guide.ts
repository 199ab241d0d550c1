import { lerp, type Point } from "fieldhouse/rules";
import { PALETTE, Stamps } from "fieldhouse/view";
import { CircleGeometry } from "three";
import { forecastPath, forecastShot } from "../rules/forecast.ts";
import { isShooting, type State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { DECAL_HEIGHT, decalMaterial } from "./decal.ts";

/** In m. */
const DOT_PITCH = 0.04;
const DOT_RADIUS = 0.008;
const MAX_DOTS = 70;

/**
 * The dotted line that shows one seat where a press now would go: the mallet's run, then the
 * puck's path. It lights up when that ends in the other goal.
 */
export class Guide {
  #dots = new Stamps(
    new CircleGeometry(DOT_RADIUS, 8).rotateX(-Math.PI / 2),
    decalMaterial({}),
    MAX_DOTS,
  );
  readonly mesh = this.#dots.mesh;

  constructor(private readonly seat: number) {}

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
  #dot(corners: readonly Point[], taper: number): void {
    const dots = this.#dots;
    dots.clear();
    let along = 0;
    for (let leg = 1; leg < corners.length; leg++) {
      const [from, to] = [corners[leg - 1], corners[leg]];
      const span = Math.hypot(to.x - from.x, to.y - from.y);
      for (; along < span; along += DOT_PITCH) {
        const share = along / span;
        const [x, y] = [lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
        dots.add(x, DECAL_HEIGHT, -y, 1 - taper * dots.count / MAX_DOTS);
      }
      along -= span;
    }
  }
}
