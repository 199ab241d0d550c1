import {
  AdditiveBlending,
  Color,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  RingGeometry,
  type Vector3Like,
} from "three";

const CAPACITY = 64;
const SECONDS = 1.3;
/** In metres. */
const LAST_RADIUS = 1.1;

const pose = new Matrix4();
const glow = new Color();

/** Rings that spread from where a blade has been, in one draw call. */
export class Ripples {
  readonly mesh = new InstancedMesh(
    new RingGeometry(0.8, 1, 16).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      fog: false,
    }),
    CAPACITY,
  );
  #rings: { x: number; z: number; age: number }[] = [];

  constructor() {
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, glow);
  }

  add({ x, z }: Vector3Like): void {
    this.#rings.push({ x, z, age: 0 });
  }

  update(elapsed: number): void {
    this.#rings = this.#rings.filter((ring) => (ring.age += elapsed) < SECONDS).slice(-CAPACITY);
    this.#rings.forEach(({ x, z, age }, i) => {
      const radius = LAST_RADIUS * Math.sqrt(age / SECONDS);
      this.mesh.setMatrixAt(i, pose.makeScale(radius, 1, radius).setPosition(x, 0.03, z));
      this.mesh.setColorAt(i, glow.setScalar(0.2 * (1 - age / SECONDS) ** 3));
    });
    this.mesh.count = this.#rings.length;
    this.mesh.instanceMatrix.needsUpdate = this.mesh.instanceColor!.needsUpdate = true;
  }
}
