import { InstancedMesh, Matrix4, MeshBasicMaterial, PlaneGeometry, type Vector3Like } from "three";
import { glowTexture } from "../../stage/painting.ts";
import { PALETTE } from "../../stage/palette.ts";

/** Nine fielders, four runners and the ball. */
const CAPACITY = 14;
const place = new Matrix4();

/** Soft shadows straight below the players and the ball, in one draw call. */
export class Shadows {
  readonly mesh = new InstancedMesh(
    new PlaneGeometry(2, 2).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({
      map: glowTexture(),
      color: PALETTE.night,
      opacity: 0.55,
      transparent: true,
      depthWrite: false,
    }),
    CAPACITY,
  );

  constructor() {
    this.mesh.frustumCulled = false;
  }

  /** Call before casting a frame's shadows. */
  clear(): void {
    this.mesh.count = 0;
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  cast({ x, z }: Vector3Like, radius: number): void {
    this.mesh.setMatrixAt(
      this.mesh.count++,
      place.makeScale(radius, 1, radius).setPosition(x, 0, z),
    );
  }
}
