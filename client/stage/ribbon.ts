import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  type Texture,
  type Vector3Like,
} from "three";
import { gridIndices } from "./grid.ts";

/** One line across a ribbon. */
export interface Rung {
  centre: Vector3Like;
  /** From the centre to one edge. */
  across: Vector3Like;
  opacity: number;
  colour?: Color;
  /** How far along the ribbon's texture it is, in repeats. */
  along?: number;
}

const WHITE = new Color("#ffffff");
const INDICES_PER_LEG = 6;

/** A see-through strip that is laid anew on each frame: a trail, or a wake. */
export class Ribbon {
  readonly mesh: Mesh<BufferGeometry, MeshBasicMaterial>;

  constructor(mostRungs: number, map: Texture | null = null) {
    const attribute = (size: number) =>
      new BufferAttribute(new Float32Array(2 * mostRungs * size), size);
    const geometry = new BufferGeometry().setIndex(gridIndices(mostRungs, 2))
      .setAttribute("position", attribute(3))
      .setAttribute("color", attribute(4))
      .setAttribute("uv", attribute(2));
    const look = { map, vertexColors: true, transparent: true, depthWrite: false };
    const material = new MeshBasicMaterial({ ...look, side: DoubleSide, forceSinglePass: true });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  lay(rungs: readonly Rung[]): void {
    const { geometry } = this.mesh;
    const { position, color, uv } = geometry.attributes;
    rungs.forEach(({ centre: { x, y, z }, across, opacity, colour = WHITE, along = 0 }, rung) => {
      for (const edge of [0, 1]) {
        const [vertex, way] = [2 * rung + edge, 2 * edge - 1];
        position.setXYZ(vertex, x + way * across.x, y + way * across.y, z + way * across.z);
        color.setXYZW(vertex, colour.r, colour.g, colour.b, opacity);
        uv.setXY(vertex, edge, along);
      }
    });
    geometry.setDrawRange(0, INDICES_PER_LEG * Math.max(0, rungs.length - 1));
    position.needsUpdate = color.needsUpdate = uv.needsUpdate = true;
  }
}
