import {
  Color,
  type ColorRepresentation,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  OctahedronGeometry,
  Vector3,
  type Vector3Like,
} from "three";

export interface Burst {
  at: Vector3Like;
  count: number;
  colours: readonly ColorRepresentation[];
  /** The top speed outward, and a velocity that all share, in m/s. */
  speed: number;
  drift?: Vector3Like;
  /** The radius, in m. */
  size: number;
  seconds: number;
  /** Downward, in m/s². */
  gravity?: number;
}

/** With reduced motion, one speck in this many is drawn. */
const CALM_ONE_IN = 4;

/** Sparks, spray and confetti, in one draw call. Add `mesh` to the scene. */
export class Particles {
  readonly mesh: InstancedMesh;
  #specks;
  #next = 0;
  #pose = new Object3D();
  #colour = new Color();

  constructor(capacity = 256) {
    this.mesh = new InstancedMesh(new OctahedronGeometry(), new MeshBasicMaterial(), capacity);
    this.mesh.frustumCulled = false;
    this.#specks = Array.from({ length: capacity }, () => ({
      position: new Vector3(),
      velocity: new Vector3(),
      colour: new Color(),
      size: 0,
      gravity: 0,
      seconds: 0,
      left: 0,
    }));
    // The material is compiled for coloured instances only if one has a colour by then.
    this.mesh.setColorAt(0, this.#colour);
    this.mesh.count = 0;
  }

  burst({ at, count, colours, speed, drift, size, seconds, gravity = 0 }: Burst): void {
    for (let i = 0; i < count; i++) {
      const speck = this.#specks[this.#next++ % this.#specks.length];
      speck.position.copy(at);
      speck.velocity.randomDirection().multiplyScalar(speed * (0.3 + 0.7 * Math.random()));
      if (drift) speck.velocity.add(drift);
      speck.colour.set(colours[i % colours.length]);
      speck.size = size * (0.6 + 0.4 * Math.random());
      speck.gravity = gravity;
      speck.left = speck.seconds = seconds * (0.6 + 0.4 * Math.random());
    }
  }

  update(elapsed: number, reducedMotion: boolean): void {
    const { mesh } = this;
    mesh.count = 0;
    for (const [index, speck] of this.#specks.entries()) {
      speck.left -= elapsed;
      if (speck.left <= 0 || (reducedMotion && index % CALM_ONE_IN > 0)) continue;
      speck.velocity.y -= speck.gravity * elapsed;
      this.#pose.position.copy(speck.position.addScaledVector(speck.velocity, elapsed));
      this.#pose.rotation.set(speck.left * 9, speck.left * 7, 0);
      this.#pose.scale.setScalar(speck.size * Math.min(1, 2 * speck.left / speck.seconds));
      this.#pose.updateMatrix();
      mesh.setColorAt(mesh.count, speck.colour);
      mesh.setMatrixAt(mesh.count++, this.#pose.matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.instanceColor!.needsUpdate = true;
  }
}
