import { glowMaterial, PALETTE, Stamps } from "fieldhouse/view";
import { PlaneGeometry, type Vector3Like } from "three";

/** Nine fielders, four runners and the ball. */
const CAPACITY = 14;

/** Soft shadows straight below the players and the ball. Clear them before each frame's are cast. */
export class Shadows extends Stamps {
  constructor() {
    super(
      new PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
      glowMaterial(PALETTE.night, 0.55),
      CAPACITY,
    );
  }

  cast({ x, z }: Vector3Like, radius: number): void {
    this.add(x, 0, z, radius);
  }
}
