/** The rules see the river from above, in x and y. In the scene that is x and −z, and y is up. */

import type { Object3D } from "three";
import { type Place, pointOn, type River, sectionAt } from "../rules/river.ts";

/** Stands a model on the water with its +x along `angle`. */
export function placeAt<Model extends Object3D>(
  model: Model,
  { x, y, angle }: { x: number; y: number; angle: number },
): Model {
  model.position.set(x, 0, -y);
  model.rotation.y = angle;
  return model;
}

/** Stands a model on a river with its +x downstream. */
export function placeOn<Model extends Object3D>(model: Model, river: River, place: Place): Model {
  const section = sectionAt(river, place.along);
  const angle = Math.atan2(section.ty, section.tx);
  return placeAt(model, { ...pointOn(section, place.across), angle });
}
