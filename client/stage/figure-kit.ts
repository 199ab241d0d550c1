/** What the characters wear and carry. */

import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  type Mesh,
  SphereGeometry,
  TorusGeometry,
} from "three";
import { type Character, HATS, STICKS } from "../../shared/art/character.ts";
import { SIDES } from "../../shared/art/sides.ts";
import { model, part } from "./modelling.ts";
import { PALETTE } from "./palette.ts";

/** Makes the parts of one item, with `trim` as its accent colour. */
type Pattern = (trim: string) => BufferGeometry[];

const WOOD = "#a8683a";
const IRON = "#434c5c";

/** An upright cylinder between two heights. */
function drum(from: number, to: number, bottom: number, top = bottom): BufferGeometry {
  return new CylinderGeometry(top, bottom, to - from, 14).translate(0, (from + to) / 2, 0);
}

function dome(radius: number): BufferGeometry {
  return new SphereGeometry(radius, 14, 6, 0, 2 * Math.PI, 0, Math.PI / 2);
}

function bead(radius: number): BufferGeometry {
  return new SphereGeometry(radius, 10, 7);
}

/** A disc that faces +z, with its centre at height `y`. */
function plate(radius: number, depth: number, y: number): BufferGeometry {
  return drum(-depth / 2, depth / 2, radius).rotateX(Math.PI / 2).translate(0, y, 0);
}

const HAT_PATTERNS: Record<typeof HATS[number], Pattern> = {
  None: () =>
    [-0.5, 0, 0.5].map((lean) =>
      part(new CapsuleGeometry(0.018, 0.12, 2, 5).translate(0, 0.12, 0).rotateZ(lean), PALETTE.ink)
    ),
  Cap: (trim) => [
    part(dome(0.27).scale(1, 0.75, 1).translate(0, -0.04, 0), PALETTE.cream),
    part(drum(0, 0.03, 0.21).rotateX(-0.2).translate(0, -0.01, 0.23), trim),
    part(bead(0.035).translate(0, 0.17, 0), trim),
  ],
  Crown: (trim) => [
    part(drum(-0.02, 0.11, 0.18, 0.2), PALETTE.amber),
    part(bead(0.04).translate(0, 0.055, 0.19), trim),
    ...[0, 1, 2, 3, 4].flatMap((point) =>
      [
        part(new ConeGeometry(0.07, 0.14, 5).translate(0, 0.17, 0.145), PALETTE.amber),
        part(bead(0.028).translate(0, 0.25, 0.145), PALETTE.cream),
      ].map((piece) => piece.rotateY(point * 2 * Math.PI / 5))
    ),
  ],
  "Top hat": (trim) => [
    part(drum(0, 0.03, 0.29), IRON),
    part(drum(0.03, 0.1, 0.18), trim),
    part(drum(0.1, 0.33, 0.175, 0.2), IRON),
  ],
  Bobble: (trim) => [
    part(dome(0.245), trim),
    part(new TorusGeometry(0.235, 0.05, 6, 16).rotateX(Math.PI / 2), PALETTE.cream),
    part(bead(0.08).translate(0, 0.29, 0), PALETTE.cream),
  ],
  Horns: (trim) => [
    part(dome(0.25).scale(1, 0.75, 1), "#aab6c4"),
    part(drum(-0.04, 0.02, 0.26), trim),
    ...[-1, 1].flatMap((way) =>
      [
        drum(0, 0.16, 0.07, 0.052).rotateZ(-way * 1.1).translate(way * 0.18, 0.07, 0),
        drum(0, 0.2, 0.056, 0).rotateZ(-way * 0.15).translate(way * 0.305, 0.12, 0),
      ].map((piece) => part(piece, PALETTE.cream))
    ),
  ],
};

const STICK_PATTERNS: Record<typeof STICKS[number], Pattern> = {
  Paddle: (trim) => [
    part(drum(-0.06, 0.5, 0.03), WOOD),
    part(plate(0.14, 0.04, 0).scale(1, 2.1, 1).translate(0, 0.71, 0), PALETTE.cream),
    part(plate(0.105, 0.05, 0).scale(1, 2.3, 1).translate(0, 0.71, 0), trim),
  ],
  Broom: (trim) => [
    part(drum(-0.06, 0.64, 0.028), WOOD),
    part(drum(0.6, 1, 0.055, 0.17).scale(1, 1, 0.5), "#f2cf6b"),
    part(drum(0.64, 0.7, 0.075, 0.092).scale(1, 1, 0.6), trim),
  ],
  Baguette: () => [
    part(new CapsuleGeometry(0.08, 0.9, 4, 10).translate(0, 0.47, 0), "#d98f3f"),
    ...[0.28, 0.46, 0.64, 0.82].map((y) =>
      part(bead(0.075).scale(1, 0.3, 0.5).rotateZ(0.6).translate(0, y, 0.055), "#ffe9b8")
    ),
  ],
  "Frying pan": (trim) => [
    part(drum(-0.06, 0.4, 0.036), trim),
    part(new BoxGeometry(0.04, 0.3, 0.02).translate(0, 0.5, 0), "#aab6c4"),
    part(plate(0.2, 0.05, 0.8), IRON),
    part(plate(0.115, 0.06, 0.8), "#ffffff"),
    part(bead(0.05).translate(0.015, 0.81, 0.015), PALETTE.amber),
  ],
  Noodle: (trim) =>
    [0, 1, 2, 3, 4, 5].map((stripe) =>
      part(drum(-0.05, 0.125, 0.07).translate(0, stripe * 0.175, 0), stripe % 2 ? trim : "#ffffff")
    ),
};

/** The character's hat, with its brim on y = 0. */
export function hatParts(character: Character, side: number): BufferGeometry[] {
  return HAT_PATTERNS[HATS[character.hat]](SIDES[side].hex);
}

/** The character's stick: gripped at the origin, 1 m long up +y, with its flat side to +z. */
export function createStick(character: Character, side: number): Mesh {
  return model(STICK_PATTERNS[STICKS[character.stick]](SIDES[side].hex));
}
