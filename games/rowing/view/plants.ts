/** What grows or lies on the banks. Each model stands on its origin, in metres. */

import { part } from "fieldhouse/view";
import {
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
} from "three";

export interface Plant {
  /** How far from the water it is found, in metres. */
  inland: [least: number, most: number];
  parts(rock: string): BufferGeometry[];
}

export const BARK = "#7a5236";

function lump(colour: string, radius: number, x: number, y: number, tall = 1): BufferGeometry {
  return part(new IcosahedronGeometry(radius).scale(1, tall, 1).translate(x, y, 0), colour);
}

function stem(colour: string, radius: number, height: number, x = 0, foot = -1): BufferGeometry {
  const shape = new CylinderGeometry(0.8 * radius, radius, height - foot, 5, 1, true);
  return part(shape.translate(x, (height + foot) / 2, 0), colour);
}

function spike(colour: string, radius: number, height: number, foot: number): BufferGeometry {
  const shape = new ConeGeometry(radius, height, radius < 0.5 ? 3 : 6, 1, true);
  return part(shape.translate(0, foot + height / 2, 0), colour);
}

/** `count` of something in a loose ring. */
function clump(
  count: number,
  reach: number,
  make: (i: number) => BufferGeometry,
): BufferGeometry[] {
  return Array.from(
    { length: count },
    (_, i) => make(i).translate(reach * (0.4 + 0.6 * i / count), 0, 0).rotateY(2.4 * i),
  );
}

const broadleaf = (dark: string, light: string) => () => [
  stem(BARK, 0.35, 3),
  lump(dark, 2.3, 0, 4.2),
  lump(light, 1.6, 1.3, 5.2),
];

export const PLANTS = {
  oak: { inland: [7, 55], parts: broadleaf("#2f8f4e", "#4bab52") },
  blossom: { inland: [5, 30], parts: broadleaf("#f79ac0", "#ffc4da") },
  willow: {
    inland: [3, 8],
    parts: () => [
      stem(BARK, 0.45, 4),
      lump("#9ccb4f", 2.5, 0, 5.2, 0.65),
      ...clump(7, 0, () => lump("#86bd4a", 0.9, 2, 3.5, 2.5)),
    ],
  },
  reeds: {
    inland: [-0.2, 1.2],
    parts: () =>
      clump(7, 0.8, (i) => spike(i % 2 ? "#5c9e45" : "#a9bd55", 0.1, 1.4 + 0.12 * i, -0.3)),
  },
  flowers: {
    inland: [3, 14],
    parts: () =>
      clump(5, 1.6, (i) =>
        part(
          new OctahedronGeometry(0.22).translate(0, 0.25, 0),
          ["#fff4dc", "#ffd23f", "#ff6b4a"][i % 3],
        )),
  },
  boulder: {
    inland: [0.8, 12],
    parts: (rock) => [lump(rock, 1.2, 0, 0.2, 0.8), lump(rock, 0.6, 1.3, 0)],
  },
  cactus: {
    inland: [2.5, 10],
    parts: () => [
      lump("#3f9160", 0.42, 0, 1.4, 5),
      lump("#4ba36b", 0.26, 0.72, 2.1, 3),
      lump("#4ba36b", 0.26, -0.68, 1.6, 2.6),
      lump("#3f9160", 0.8, 0, 1.35, 0.3).scale(1.1, 1, 0.3),
      lump("#ff8fc7", 0.16, 0, 3.2),
    ],
  },
  hoodoo: {
    inland: [5, 12],
    parts: (rock) => [
      stem("#e38a4e", 1.7, 4),
      stem(rock, 1.3, 8, 0, 4),
      lump("#eba566", 2, 0, 8.4, 0.5),
    ],
  },
  pine: {
    inland: [3.5, 45],
    parts: () => [
      stem(BARK, 0.3, 1.5),
      spike("#23655a", 2.1, 3.6, 1.1),
      spike("#2f7d69", 1.6, 3, 3),
      spike("#f4f9ff", 1.05, 2.3, 4.7),
    ],
  },
  ice: {
    inland: [0.3, 3],
    parts: () => clump(3, 1, (i) => spike("#a9e4fa", 0.55, 1.2 + 0.6 * i, -0.3)),
  },
} satisfies Record<string, Plant>;
export type PlantKind = keyof typeof PLANTS;
