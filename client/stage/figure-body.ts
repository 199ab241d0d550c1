/** The trunks of the characters. Each stands on y = 0, is 1 m tall and faces +z. */

import {
  type BufferGeometry,
  LatheGeometry,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  Vector2,
} from "three";
import { BODIES, type Character, COLOURS } from "../../shared/art/character.ts";
import { MARK_OUTLINES, MARK_RADIUS } from "../../shared/art/marks.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { part } from "./modelling.ts";
import { PALETTE } from "./palette.ts";

export interface Build {
  /** Half the width at the widest, in m. */
  girth: number;
  /** 2 is an ellipse; more is squarer. Seen from the front, then from above. */
  outline: number;
  section: number;
  /** How much narrower the top is than the bottom. */
  taper: number;
  /** Where a hat sits, in m, and how big it is. */
  brim: number;
  hatSize: number;
}

const BUILDS: Record<typeof BODIES[number], Build> = {
  Bean: { girth: 0.33, outline: 2.8, section: 2, taper: 0.04, brim: 0.93, hatSize: 0.95 },
  Ball: { girth: 0.44, outline: 2, section: 2, taper: 0, brim: 0.93, hatSize: 1 },
  Block: { girth: 0.35, outline: 8, section: 4.5, taper: 0, brim: 0.99, hatSize: 1.05 },
  Pear: { girth: 0.35, outline: 2.5, section: 2, taper: 0.36, brim: 0.92, hatSize: 0.8 },
};

/** Heights in m. The trunk starts above the shoes. */
const HEM = 0.07;
const WAIST = 0.31;
const BELT = 0.355;
const BADGE_RADIUS = 0.095;
/** How much of the badge's width a side's mark may take. */
const MARK_SHARE = 0.8;

export function buildOf(character: Character): Build {
  return BUILDS[BODIES[character.body]];
}

/** Half the trunk's width at height `y`. */
export function radiusAt(build: Build, y: number): number {
  const level = 2 * (y - HEM) / (1 - HEM) - 1;
  const round = Math.max(0, 1 - Math.abs(level) ** build.outline) ** (1 / build.outline);
  return build.girth * round * (1 - build.taper * level);
}

/** How far forward the skin is, at a point of the front. */
export function frontAt(build: Build, x: number, y: number): number {
  const { section } = build;
  return Math.max(0, radiusAt(build, y) ** section - Math.abs(x) ** section) ** (1 / section);
}

/** The skin between two heights. */
function band(build: Build, from: number, to: number, rings: number): BufferGeometry {
  const profile = Array.from({ length: rings + 1 }, (_, ring) => {
    // Rings crowd toward the ends, where the outline turns fastest.
    const y = from + (to - from) * (1 - Math.cos(Math.PI * ring / rings)) / 2;
    return new Vector2(radiusAt(build, y), y);
  });
  const geometry = new LatheGeometry(profile, 24, Math.PI);
  const points = geometry.getAttribute("position");
  for (let i = 0; i < points.count; i++) {
    const [x, z] = [points.getX(i), points.getZ(i)];
    const squared = (Math.abs(x) ** build.section + Math.abs(z) ** build.section) **
      (1 / build.section);
    const swell = squared > 0 ? Math.hypot(x, z) / squared : 1;
    points.setX(i, x * swell).setZ(i, z * swell);
  }
  geometry.computeVertexNormals();
  return geometry;
}

function badge(build: Build, side: number): BufferGeometry[] {
  const z = frontAt(build, 0, WAIST + BADGE_RADIUS);
  const disc = new SphereGeometry(BADGE_RADIUS, 14, 8).scale(1, 1, 0.3).translate(0, WAIST, z);
  const scale = BADGE_RADIUS * MARK_SHARE / MARK_RADIUS;
  const outline = new Shape(MARK_OUTLINES[side].map(([x, y]) => new Vector2(x * scale, y * scale)));
  const mark = new ShapeGeometry(outline).translate(0, WAIST, z + 0.031);
  return [part(disc, PALETTE.cream), part(mark, PALETTE.night)];
}

/** A trunk in the character's colour, with shorts in the side's and its mark on the buckle. */
export function bodyParts(character: Character, side: number): BufferGeometry[] {
  const build = buildOf(character);
  const cheeks = [-0.2, 0.2].map((x) => {
    const cheek = new SphereGeometry(0.045, 8, 6).scale(1.2, 0.75, 0.6);
    return part(cheek.translate(x, 0.55, frontAt(build, x, 0.55) - 0.008), "#ff8f94");
  });
  return [
    part(band(build, HEM, WAIST, 6), SIDES[side].hex),
    part(band(build, WAIST, BELT, 1), PALETTE.night),
    part(band(build, BELT, 1, 12), COLOURS[character.colour].hex),
    ...badge(build, side),
    ...cheeks,
  ];
}
