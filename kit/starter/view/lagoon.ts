/** The scenery, from plain shapes. Each `model` is one draw call. */

import { between, createRandom, TAU } from "fieldhouse/rules";
import { model, paintTexture, PALETTE, part, spread } from "fieldhouse/view";
import {
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
} from "three";

/** In m, below the raft's deck. */
export const WATER_LEVEL = -0.45;
export const DEEP_WATER = "#0f5c8c";
const WATER_RADIUS = 24;

/** It has a radius of 1 m: scale it across. */
export function createRaft(): Mesh {
  const disc = (radius: number, top: number, height: number, colour: string) =>
    part(
      new CylinderGeometry(radius, radius, height, 64).translate(0, top - height / 2, 0),
      colour,
    );
  return model([
    disc(1.05, WATER_LEVEL + 0.02, 0.02, "#c9f4f7"),
    disc(0.99, -0.1, 0.5, "#8a5a2b"),
    disc(1, -0.02, 0.12, "#ff6b4a"),
    disc(0.93, -0.015, 0.1, PALETTE.cream),
    disc(0.9, -0.01, 0.1, PALETTE.maple),
    disc(0.6, -0.005, 0.1, "#e6b877"),
    disc(0.3, 0, 0.1, "#f0cc92"),
  ]);
}

function createWater(): Mesh {
  const map = paintTexture(1024, 1024, (pen) => {
    const depths = pen.createRadialGradient(512, 512, 0, 512, 512, 512);
    pen.fillStyle = spread(depths, ["#5fe0dc", "#27a9c9", "#1778a8", DEEP_WATER]);
    pen.fillRect(0, 0, 1024, 1024);
    const random = createRandom(1);
    Object.assign(pen, { strokeStyle: "#ffffff30", lineWidth: 3, lineCap: "round" });
    for (let ripple = 0; ripple < 220; ripple++) {
      const [radius, from] = [between(random, 30, 440), between(random, 0, TAU)];
      pen.beginPath();
      pen.arc(512, 512, radius, from, from + between(random, 10, 36) / radius);
      pen.stroke();
    }
  });
  const surface = new CircleGeometry(WATER_RADIUS, 48).rotateX(-TAU / 4);
  return new Mesh(surface, new MeshBasicMaterial({ map }));
}

/** The water, with a circle of buoys around a raft of this radius. */
export function createLagoon(radius: number): Group {
  const buoys = Array.from({ length: 14 }, (_, index) =>
    [
      part(new SphereGeometry(0.3, 16, 10), index % 2 ? PALETTE.amber : "#ff6b4a"),
      part(new ConeGeometry(0.14, 0.6, 12).translate(0, 0.45, 0), PALETTE.cream),
    ].map((piece) => piece.translate(radius + 2.6, 0, 0).rotateY(TAU * index / 14)));
  const lagoon = new Group().add(createWater(), model(buoys.flat()));
  lagoon.position.y = WATER_LEVEL;
  return lagoon;
}
