import { type BufferGeometry, InstancedMesh, Matrix4, type MeshBasicMaterial } from "three";

const pose = new Matrix4();

/** Copies of one shape, laid anew on each frame, in one draw call: a dotted line, or shadows. */
export class Stamps {
  readonly mesh: InstancedMesh<BufferGeometry, MeshBasicMaterial>;

  constructor(
    shape: BufferGeometry,
    material: MeshBasicMaterial,
    private readonly capacity: number,
  ) {
    this.mesh = new InstancedMesh(shape, material, capacity);
    this.mesh.frustumCulled = false;
    this.clear();
  }

  get count(): number {
    return this.mesh.count;
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** One more than there is room for is left out. */
  add(x: number, y: number, z: number, size = 1): void {
    const { mesh } = this;
    if (mesh.count === this.capacity) return;
    mesh.setMatrixAt(mesh.count++, pose.makeScale(size, size, size).setPosition(x, y, z));
    mesh.instanceMatrix.needsUpdate = true;
  }
}
