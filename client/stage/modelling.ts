/** Builds models from plain shapes, joined so that each model is one draw call. */

import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  type ColorRepresentation,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  MeshLambertMaterial,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

/** A shape in one colour, ready for `model`. */
export function part(shape: BufferGeometry, colour: ColorRepresentation): BufferGeometry {
  const geometry = shape.index ? shape.toNonIndexed() : shape;
  const { r, g, b } = new Color(colour);
  const colours = new Float32BufferAttribute(geometry.getAttribute("position").count * 3, 3);
  for (let i = 0; i < colours.count; i++) colours.setXYZ(i, r, g, b);
  return geometry.deleteAttribute("uv").setAttribute("color", colours);
}

/** A box in one colour that stands on y = 0. */
export function slab(
  width: number,
  height: number,
  depth: number,
  colour: ColorRepresentation,
): BufferGeometry {
  return part(new BoxGeometry(width, height, depth).translate(0, height / 2, 0), colour);
}

export function model(parts: BufferGeometry[]): Mesh<BufferGeometry, MeshLambertMaterial> {
  return new Mesh(mergeGeometries(parts), new MeshLambertMaterial({ vertexColors: true }));
}

/** A model that keeps its own colours, whatever the light. */
export function unlitModel(parts: BufferGeometry[], look: MeshBasicMaterialParameters = {}): Mesh {
  return new Mesh(mergeGeometries(parts), new MeshBasicMaterial({ vertexColors: true, ...look }));
}
