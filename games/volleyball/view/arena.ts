/** The sky, the ground, the court's markings, its walls and the net. */

import { model, paintTexture, PALETTE, part, SIDES, slab, spread } from "fieldhouse/view";
import {
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  PlaneGeometry,
  type Texture,
} from "three";
import { facing, type StageId } from "../rules/court.ts";
import { beach } from "./scenery/beach.ts";
import { ice } from "./scenery/ice.ts";
import { HORIZON, type Look, lump, SPAN, times } from "./scenery/look.ts";
import { moon } from "./scenery/moon.ts";
import { ship } from "./scenery/ship.ts";

export const LOOKS: Record<StageId, (halfWidth: number) => Look> = { beach, ice, moon, ship };

/** From the middle of the court to its near and far lines, in m. */
const HALF_DEPTH = 1.7;
const SKY_HEIGHT = 13;
const GROUND_DEPTH = 30;
const WALL_HEIGHT = 9;
/** The net is turned this far, in radians, or the camera would see only its edge. */
const NET_TURN = 0.16;
/** The height at which the net is modelled; it is scaled to the tuned one. */
export const NET_MODEL_HEIGHT = 2.3;

function sheet(width: number, height: number, paint: MeshBasicMaterialParameters): Mesh {
  const material = new MeshBasicMaterial({ depthWrite: false, toneMapped: false, ...paint });
  return new Mesh(new PlaneGeometry(width, height), material);
}

/** From the top down. */
function gradient(colours: readonly string[]): Texture {
  return paintTexture(1, 128, (pen) => {
    pen.fillStyle = spread(pen.createLinearGradient(0, 0, 0, 128), colours);
    pen.fillRect(0, 0, 1, 128);
  });
}

function flat(mesh: Mesh, x: number, y: number, z: number): Mesh {
  mesh.rotation.x = -Math.PI / 2;
  mesh.position.set(x, y, z);
  return mesh;
}

/** A side's floor and wall, in its colour. */
function half(side: number, halfWidth: number): Mesh[] {
  const way = -facing(side);
  const color = SIDES[side].hex;
  const floor = sheet(halfWidth, 2 * HALF_DEPTH, { color, transparent: true, opacity: 0.6 });
  const map = gradient(["#fff0", "#fff6", "#fffa"]);
  const wall = sheet(2 * HALF_DEPTH, WALL_HEIGHT, {
    color,
    map,
    transparent: true,
    side: DoubleSide,
  });
  wall.rotation.y = Math.PI / 2;
  wall.position.set(way * halfWidth, WALL_HEIGHT / 2, 0);
  return [flat(floor, way * halfWidth / 2, 0.01, 0), wall];
}

export function createArena(look: Look, halfWidth: number): Group {
  const sky = sheet(2 * SPAN, SKY_HEIGHT, { map: gradient(look.sky) });
  sky.position.set(0, SKY_HEIGHT / 2, HORIZON);
  sky.renderOrder = -1;
  const ground = sheet(2 * SPAN, GROUND_DEPTH, { color: look.ground, depthWrite: true });
  const lines = model([-1, 1].flatMap((way) => [
    slab(2 * halfWidth, 0.03, 0.14, look.line).translate(0, 0, way * HALF_DEPTH),
    slab(0.1, 0.12, 2 * HALF_DEPTH + 0.14, look.line).translate(way * halfWidth, 0, 0),
  ]));
  return new Group().add(
    sky,
    flat(ground, 0, -0.01, HORIZON + GROUND_DEPTH / 2),
    lines,
    ...half(0, halfWidth),
    ...half(1, halfWidth),
    ...look.objects,
  );
}

export function createNet(): Mesh {
  const top = NET_MODEL_HEIGHT;
  const width = 2 * HALF_DEPTH;
  const net = model([
    ...[-HALF_DEPTH, HALF_DEPTH].flatMap((z) => [
      part(new CylinderGeometry(0.07, 0.07, top, 10).translate(0, top / 2, z), PALETTE.slate),
      part(new CylinderGeometry(0.13, 0.13, 0.8, 10).translate(0, 0.4, z), PALETTE.amber),
      lump(0.12, PALETTE.amber).translate(0, top, z),
    ]),
    slab(0.1, 0.16, width, "#ffffff").translate(0, top - 0.16, 0),
    ...times(8, (row) => slab(0.03, 0.035, width, "#ffffff").translate(0, 0.15 + row * 0.25, 0)),
    ...times(
      4,
      (cord) =>
        slab(0.025, top - 0.2, 0.025, "#ffffff").translate(0, 0.15, width * (cord - 1.5) / 5),
    ),
  ]);
  net.rotation.y = NET_TURN;
  return net;
}
