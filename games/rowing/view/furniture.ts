/** What stands or floats in the water: gates, rocks, logs, buoys and the finish. */

import { DISPLAY_FONT, model, paintTexture, PALETTE, part } from "fieldhouse/view";
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  SphereGeometry,
} from "three";
import { type Course, START } from "../rules/courses.ts";
import { LOG } from "../rules/hull.ts";
import { sectionAt } from "../rules/river.ts";
import { placeOn } from "./placing.ts";
import { BARK } from "./plants.ts";
import type { Theme } from "./themes.ts";

export const FOAM = "#eaf9ff";
/** In metres. */
const GATE_HEIGHT = 6.4;
const FLAG_SPACING = 0.9;
export const BUOY_SPACING = 36;
const BUOY_ROWS = 9;

function foamAround(radius: number): BufferGeometry {
  return part(new CircleGeometry(radius, 11).rotateX(-Math.PI / 2).translate(0, 0.03, 0), FOAM);
}

function buoy(): BufferGeometry[] {
  return [foamAround(0.75), part(new SphereGeometry(0.55, 8, 6), PALETTE.amber)];
}

function pole(z: number, height: number): BufferGeometry[] {
  const stripes = Array.from({ length: 6 }, (_, i) =>
    part(
      new CylinderGeometry(0.13, 0.13, height / 6, 6).translate(0, (i + 0.5) * height / 6, 0),
      i % 2 ? PALETTE.amber : PALETTE.night,
    ));
  return [...buoy(), ...stripes].map((piece) => piece.translate(0, 0, z));
}

function gate(width: number): BufferGeometry[] {
  const count = Math.floor(width / FLAG_SPACING);
  const flags = Array.from({ length: count }, (_, i) => {
    const share = (2 * i + 1) / count - 1;
    const flag = new ConeGeometry(0.45, 0.8, 4).scale(0.08, 1, 1).rotateX(Math.PI);
    flag.translate(0, GATE_HEIGHT - 1 + 0.6 * share * share, share * width / 2);
    return part(flag, i % 2 ? PALETTE.cream : PALETTE.amber);
  });
  return [...pole(-width / 2, GATE_HEIGHT), ...pole(width / 2, GATE_HEIGHT), ...flags];
}

/** A board that faces upstream. */
function sign(text: string, width: number, height: number): Mesh {
  const pixels = Math.round(96 * width / height);
  const map = paintTexture(pixels, 96, (pen) => {
    pen.fillStyle = PALETTE.night;
    pen.fillRect(0, 0, pixels, 96);
    pen.fillStyle = PALETTE.cream;
    for (let square = 0; square < 4 * 24; square++) {
      const [column, row] = [Math.floor(square / 4), square % 4];
      const x = 24 * column;
      if (x > pixels / 2 - 170 || (column + row) % 2) continue;
      pen.fillRect(x, 24 * row, 24, 24);
      pen.fillRect(pixels - 24 - x, 24 * row, 24, 24);
    }
    Object.assign(pen, { font: `80px ${DISPLAY_FONT}`, textAlign: "center" });
    pen.fillStyle = PALETTE.amber;
    pen.fillText(text, pixels / 2, 76);
  });
  const board = new PlaneGeometry(width, height).rotateY(-Math.PI / 2);
  return new Mesh(board, new MeshBasicMaterial({ map, side: DoubleSide }));
}

function line(course: Course, along: number, text: string): Group {
  const { halfWidth } = sectionAt(course.river, along);
  const stripe = part(new BoxGeometry(0.25, 0.05, 2 * halfWidth), PALETTE.cream);
  const posts = [-halfWidth, halfWidth].flatMap((z) => pole(z, GATE_HEIGHT + 2.4));
  const banner = sign(text, 2 * halfWidth, 2.2);
  banner.position.y = GATE_HEIGHT + 1.2;
  const group = new Group().add(model([stripe, ...posts]), banner);
  return placeOn(group, course.river, { along, across: 0 });
}

/** The parts of a course that never move. */
export function createFurniture(course: Course, theme: Theme): Object3D[] {
  const gates = course.gates.map((place, i) => {
    const number = sign(String(i + 1), 1.5, 1.5);
    number.position.y = GATE_HEIGHT;
    return placeOn(new Group().add(model(gate(course.gateWidth)), number), course.river, place);
  });
  const rocks = course.rocks.flatMap(({ solid: { shape: { radius } }, motion: { x, y } }, i) =>
    [
      part(new DodecahedronGeometry(1.08 * radius).rotateX(i).scale(1, 0.85, 1), theme.rock),
      foamAround(radius + 0.45),
    ].map((piece) => piece.rotateY(i).translate(x, 0, -y))
  );
  const lines = [line(course, START, "START"), line(course, course.finish, "FINISH")];
  return [...gates, model(rocks), ...lines];
}

export function createLog(): Mesh {
  const lying = (radius: number, long: number) =>
    new CylinderGeometry(radius, radius, long, 7).rotateZ(Math.PI / 2).translate(0, 0.1, 0);
  return model([
    part(lying(LOG.halfHeight + 0.05, 2 * LOG.halfWidth), BARK),
    part(lying(LOG.halfHeight - 0.04, 2 * LOG.halfWidth + 0.06), PALETTE.maple),
    part(new CylinderGeometry(0.07, 0.12, 0.9, 5).rotateZ(0.5).translate(-0.6, 0.6, 0), BARK),
    foamAround(0.65).scale(3.4, 1, 1),
  ]);
}

/** Buoys to judge speed by on open water. Move it by whole spacings to keep it round the boat. */
export function createBuoyField(): InstancedMesh {
  const { geometry, material } = model(pole(0, 1.8));
  const field = new InstancedMesh(geometry, material, BUOY_ROWS * BUOY_ROWS);
  const at = (row: number) => (row - BUOY_ROWS / 2) * BUOY_SPACING;
  for (let i = 0; i < field.count; i++) {
    const [x, z] = [at(i % BUOY_ROWS), at(Math.floor(i / BUOY_ROWS))];
    field.setMatrixAt(i, new Matrix4().makeTranslation(x, 0, z));
  }
  return field;
}
