import { type Material, type Mesh, type Object3D, Texture } from "three";

function materialsIn(root: Object3D): Material[] {
  const materials: Material[] = [];
  root.traverse((object) => materials.push(...[(object as Mesh).material ?? []].flat()));
  return materials;
}

/** Gives back the graphics memory of every geometry, material and texture under `root`. */
export function free(root: Object3D): void {
  const materials = materialsIn(root);
  root.traverse((object) => (object as Mesh).geometry?.dispose());
  for (const holder of [root, ...materials]) {
    for (const part of Object.values(holder)) if (part instanceof Texture) part.dispose();
  }
  for (const material of materials) material.dispose();
}
