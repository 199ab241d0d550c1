import { glowMaterial, PALETTE } from "fieldhouse/view";
import { Mesh, PlaneGeometry } from "three";

/** A soft shadow straight below a body, which tells where it is better than a cast one would. */
export class Shadow {
  readonly mesh = new Mesh(
    new PlaneGeometry(3, 3.6).rotateX(-Math.PI / 2),
    glowMaterial(PALETTE.night),
  );

  constructor() {
    this.mesh.renderOrder = 1;
  }

  /** `height` is the gap between the body and the floor. */
  follow(x: number, height: number, radius: number): void {
    this.mesh.position.set(x, 0.04, 0);
    this.mesh.scale.setScalar(radius);
    this.mesh.material.opacity = 0.5 / (1 + 0.25 * height);
  }
}
