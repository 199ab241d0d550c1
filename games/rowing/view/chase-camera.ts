import { wrapAngle } from "fieldhouse/rules";
import { easeShare } from "fieldhouse/view";
import { MathUtils, PerspectiveCamera } from "three";
import type { Boat } from "../rules/state.ts";

export const SIGHT_METRES = 220;
/** In metres: where the camera stands and looks, in the chase and after the finish. */
const CHASE = { back: 8.8, up: 4.5, ahead: 5 };
const PORTRAIT = { back: 7.5, up: 2.3, ahead: 0 };
/** Per second. The turn is slow enough that the wag of each stroke does not swing the view. */
const TURNING = 1.8;
const CLOSING = 5;
/** Degrees, top to bottom on a wide screen, and the least from side to side on a narrow one. */
const FIELD = 48;
const LEAST_WIDTH = 46;
/** How far round to the bow it swings after the finish, in radians. */
const VICTORY_SWING = 2.6;

export class ChaseCamera extends PerspectiveCamera {
  #heading = 0;
  #victory = 0;
  #x = 0;
  #y = 0;

  constructor() {
    super(FIELD, 1, 0.5, SIGHT_METRES);
  }

  fit(aspect: number): void {
    const narrow = 2 * Math.atan(Math.tan(MathUtils.degToRad(LEAST_WIDTH / 2)) / aspect);
    this.fov = Math.max(FIELD, MathUtils.radToDeg(narrow));
    this.aspect = aspect;
    this.updateProjectionMatrix();
  }

  /** It trails by more at speed, so each stroke is seen as a surge. */
  follow(boat: Boat, elapsed: number, cut: boolean, reducedMotion: boolean): void {
    const ease = (rate: number) => easeShare(rate, elapsed, cut);
    this.#heading += wrapAngle(boat.angle - this.#heading) * ease(TURNING);
    this.#x += (boat.x - this.#x) * ease(CLOSING);
    this.#y += (boat.y - this.#y) * ease(CLOSING);
    this.#victory += (Number(boat.finishMs > 0 && !reducedMotion) - this.#victory) * ease(TURNING);

    const mix = (name: keyof typeof CHASE) =>
      MathUtils.lerp(CHASE[name], PORTRAIT[name], this.#victory);
    const bearing = this.#heading + VICTORY_SWING * this.#victory;
    const [dx, dz] = [Math.cos(bearing), -Math.sin(bearing)];
    this.position.set(this.#x - dx * mix("back"), mix("up"), -this.#y - dz * mix("back"));
    this.lookAt(this.#x + dx * mix("ahead"), 0.7, -this.#y + dz * mix("ahead"));
    this.updateMatrixWorld();
  }
}
