import { type ColorRepresentation, DirectionalLight, Group, HemisphereLight } from "three";

export interface Lighting {
  /** The one lamp, or the sun, and the direction in which it stands. */
  key: { colour: ColorRepresentation; strength: number; from: [x: number, y: number, z: number] };
  /** The light from all around: its colour from above, and from below. */
  fill: { sky: ColorRepresentation; ground: ColorRepresentation; strength: number };
}

/** A warm lamp over the viewer's shoulder. */
const HALL: Lighting = {
  key: { colour: "#fff6e6", strength: 1.6, from: [2, 6, 7] },
  fill: { sky: "#ffffff", ground: "#b9a98a", strength: 1.9 },
};

/** The two lights by which every scene is lit. Neither casts a shadow. */
export function createLights({ key, fill }: Lighting = HALL): Group {
  const lamp = new DirectionalLight(key.colour, key.strength);
  lamp.position.set(...key.from);
  return new Group().add(lamp, new HemisphereLight(fill.sky, fill.ground, fill.strength));
}
