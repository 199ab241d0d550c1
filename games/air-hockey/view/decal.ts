import type { Point } from "fieldhouse/rules";
import { glowMaterial } from "fieldhouse/view";
import {
  type BufferGeometry,
  type ColorRepresentation,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  type Object3D,
  PlaneGeometry,
} from "three";

export type Decal = Mesh<BufferGeometry, MeshBasicMaterial>;

/** Just above the playing surface, in m. */
export const DECAL_HEIGHT = 0.002;

/** Puts an object over a spot of the table. The scene's y is up, and seat 0 is at its +z. */
export function place(object: Object3D, { x, y }: Point, height = object.position.y): void {
  object.position.set(x, height, -y);
}

function lay(shape: BufferGeometry, material: MeshBasicMaterial): Decal {
  const mesh = new Mesh(shape.rotateX(-Math.PI / 2), material);
  mesh.position.y = DECAL_HEIGHT;
  return mesh;
}

export function decalMaterial(look: MeshBasicMaterialParameters): MeshBasicMaterial {
  return new MeshBasicMaterial({ transparent: true, depthWrite: false, ...look });
}

/** A flat, unlit shape that lies on the table. */
export function decal(shape: BufferGeometry, look: MeshBasicMaterialParameters): Decal {
  return lay(shape, decalMaterial(look));
}

/** A soft disc of light or shade. */
export function glow(radius: number, color: ColorRepresentation, opacity: number): Decal {
  return lay(new PlaneGeometry(2 * radius, 2 * radius), glowMaterial(color, opacity));
}
