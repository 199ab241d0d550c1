/** The grass, dirt and chalk: flat shapes that stay sharp from the plate and from the boom. */

import { PALETTE, part, unlitModel } from "fieldhouse/view";
import {
  type BufferGeometry,
  CircleGeometry,
  Mesh,
  PlaneGeometry,
  RingGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { BASE_PATH, BASES, INFIELD_RADIUS, MOUND, type Spot } from "../../rules/field.ts";
import { bandRound } from "./outline.ts";

const GRASS = ["#3fae5c", "#37a255", "#309750"];
export const DIRT = { plain: "#d99a5b", dark: "#c98749", light: "#e3ab70" };
/** In metres. */
const MOWER = BASE_PATH / 5;
const FOUL_LINE = 100.4;
const CHALK = 0.09;
const PATH = 1.1;
const HOME_CIRCLE = 4;
const TRACK = 4.5;

function disc({ x, y }: Spot, radius: number, colour: string, sides = 32): BufferGeometry {
  return part(new CircleGeometry(radius, sides).translate(x, y, 0), colour);
}

function oblong(x: number, y: number, width: number, depth: number): BufferGeometry {
  return new PlaneGeometry(width, depth).translate(x + width / 2, y + depth / 2, 0);
}

/** An oblong measured along the foul lines: x toward first base, and y toward third. */
function onDiamond(colour: string, ...size: Parameters<typeof oblong>): BufferGeometry {
  return part(oblong(...size).rotateZ(Math.PI / 4), colour);
}

function lawn(): BufferGeometry[] {
  const strips = Array.from({ length: 27 }, (_, index) => index - 4);
  return strips.flatMap((across) =>
    strips.map((up) =>
      onDiamond(GRASS[(across & 1) + (up & 1)], across * MOWER, up * MOWER, MOWER, MOWER)
    )
  );
}

function infield(): BufferGeometry[] {
  /** From the mound, the angle at which the arc meets the first-base line. */
  const meets = Math.PI / 4 - Math.asin((MOUND.y * Math.SQRT1_2 + PATH) / INFIELD_RADIUS);
  const skin = new Shape().moveTo(0, -PATH * Math.SQRT2)
    .absarc(MOUND.x, MOUND.y, INFIELD_RADIUS, meets, Math.PI - meets);
  const mown = (BASE_PATH - 2.6 * PATH) / 7;
  return [
    part(new ShapeGeometry(skin, 20), DIRT.plain),
    ...Array.from({ length: 49 }, (_, cell) => {
      const [across, up] = [cell % 7, Math.floor(cell / 7)];
      const colour = GRASS[(across & 1) + (up & 1)];
      return onDiamond(colour, PATH + across * mown, PATH + up * mown, mown, mown);
    }),
    ...BASES.slice(0, 4).map((base) => disc(base, HOME_CIRCLE, DIRT.plain)),
    disc(MOUND, 2.75, DIRT.dark),
    disc(MOUND, 2.3, DIRT.plain),
    disc(MOUND, 1.2, DIRT.light),
  ];
}

/** Scuffs round the plate, in a sunflower's spiral, which looks scattered. */
function scuffs(): BufferGeometry[] {
  const count = 90;
  return Array.from({ length: count }, (_, index) => {
    const [radius, angle] = [0.95 * HOME_CIRCLE * Math.sqrt(index / count), index * 2.4];
    const spot = { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    return disc(spot, 0.025 + index % 4 * 0.012, index % 3 ? DIRT.dark : DIRT.light, 6);
  });
}

function chalk(): BufferGeometry[] {
  const box = { inner: 0.42, width: 1.3, depth: 1.8, line: 0.05 };
  const boxes = [box.inner, -box.inner - box.width].flatMap((x) => [
    ...[0, box.width - box.line].map((dx) => oblong(x + dx, -box.depth / 2, box.line, box.depth)),
    ...[-box.depth / 2, box.depth / 2].map((y) => oblong(x, y, box.width, box.line)),
  ]);
  const plate = [[0, -0.25], [0.25, 0], [0.25, 0.25], [-0.25, 0.25], [-0.25, 0]];
  const clear = 2.6;
  return [
    ...[
      ...boxes,
      new ShapeGeometry(new Shape(plate.map(([x, y]) => new Vector2(x, y)))),
      oblong(-0.35, MOUND.y, 0.7, 0.2),
      ...[-10, 10].map((x) => new RingGeometry(1, 1.15, 20).translate(x, -3, 0)),
    ].map((shape) => part(shape, PALETTE.cream)),
    onDiamond(PALETTE.cream, clear, -CHALK, FOUL_LINE - clear, 2 * CHALK),
    onDiamond(PALETTE.cream, -CHALK, clear, 2 * CHALK, FOUL_LINE - clear),
  ];
}

export function createGround(): Mesh {
  const layers = [...lawn(), ...infield(), ...scuffs(), ...chalk()];
  const track = part(bandRound([-TRACK, 0], [0, 0]), DIRT.dark);
  // Drawn first and in order, with no depth, so that the layers cannot flicker.
  const look = { depthTest: false, depthWrite: false };
  const ground = unlitModel([mergeGeometries(layers).rotateX(-Math.PI / 2), track], look);
  ground.renderOrder = -1;
  return ground;
}
