/** All that stands up from the ground: the bases, the wall, the stands, the lamps and the sky. */

import { PALETTE, part, slab, unlitModel } from "fieldhouse/view";
import {
  BackSide,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SphereGeometry,
} from "three";
import { BASES, MOUND, WALL_HEIGHT } from "../../rules/field.ts";
import type { Team } from "../../rules/teams/team.ts";
import { rowEdge, ROWS } from "./crowd.ts";
import { bandRound, cornerAt } from "./outline.ts";
import { createSigns } from "./signs.ts";

export const SKY_RADIUS = 420;
/** Dusk, from the horizon up: the sine of each height, and its colour. */
const SKY: [number, string][] = [
  [0.03, "#ffc27a"],
  [0.14, "#f58b8b"],
  [0.3, "#7a62b8"],
  [0.55, "#2f3f8a"],
  [1, "#18285c"],
];
const PADDING = "#14503f";
/** Corners of the wall. */
const FOUL_POLES = [3, 8];
const LAMP_POSTS = [1, 2, 4, 5, 6, 7, 9, 10];
const LAMP_HEIGHT = 33;
const TOWN = { towers: 70, distance: 300, colours: ["#54468c", "#463c7e", "#655096"] };

/** Stands a part at a spot of the field, facing the mound. */
function standAt(shape: BufferGeometry, x: number, y: number): BufferGeometry {
  return shape.rotateY(Math.atan2(-x, y - MOUND.y)).translate(x, 0, -y);
}

function stands(trim: string): BufferGeometry[] {
  const [back, top] = rowEdge(ROWS);
  const rail = WALL_HEIGHT - 0.22;
  return [
    part(bandRound([0, 0], [0, rail]), PADDING),
    part(bandRound([0, rail], [0, WALL_HEIGHT]), PALETTE.amber),
    ...Array.from({ length: ROWS + 1 }, (_, row) => {
      const [out, height] = rowEdge(row);
      const front = row === 0 ? 0 : rowEdge(row - 1)[0];
      return part(bandRound([front, height], [out, height]), PALETTE.slate);
    }),
    part(bandRound([back, top], [back, top + 1.6]), trim),
    part(bandRound([back, top + 1.6], [back, top + 2]), PALETTE.cream),
  ];
}

function lampPost(corner: number): BufferGeometry[] {
  const { x, y } = cornerAt(corner, rowEdge(ROWS)[0] + 2);
  const lamps = Array.from({ length: 15 }, (_, lamp) =>
    new PlaneGeometry(1.5, 1.3)
      .translate(lamp % 5 * 2 - 4, LAMP_HEIGHT + 1.2 + Math.floor(lamp / 5) * 1.8, 0.6));
  return [
    slab(0.9, LAMP_HEIGHT, 0.9, PALETTE.ink),
    slab(10.6, 6, 1, PALETTE.ink).translate(0, LAMP_HEIGHT, 0),
    ...lamps.map((lamp) => part(lamp, "#fffbe8")),
  ].map((piece) => standAt(piece, x, y));
}

function foulPole(corner: number): BufferGeometry[] {
  const { x, y } = cornerAt(corner, 0);
  return [new CylinderGeometry(0.25, 0.25, 20, 6).translate(0, 10, 0)]
    .concat(new ConeGeometry(0.8, 1.6, 4).translate(0, 20.8, 0))
    .map((piece) => standAt(part(piece, PALETTE.amber), x, y));
}

function bases(): BufferGeometry[] {
  return BASES.slice(1, 4).map(({ x, y }) =>
    slab(0.8, 0.12, 0.8, "#ffffff").rotateY(Math.PI / 4).translate(x, 0, -y)
  );
}

function town(): BufferGeometry[] {
  return Array.from({ length: TOWN.towers }, (_, tower) => {
    const height = 34 + tower * 37 % 11 * 3.2;
    const face = new PlaneGeometry(16 + tower % 4 * 5, height).translate(0, height / 2, 0);
    const windows = Array.from({ length: 5 }, (_, pane) =>
      new PlaneGeometry(1.6, 2)
        .translate((pane * 3 + tower) % 4 * 3.6 - 5.4, height - 4 - pane * 3.6, 0.8));
    return [part(face, TOWN.colours[tower % 3]), ...windows.map((pane) => part(pane, "#ffd98a"))]
      .map((piece) =>
        piece.translate(0, 0, -TOWN.distance - tower % 3 * 8)
          .rotateY(tower * 2 * Math.PI / TOWN.towers).translate(0, 0, -50)
      );
  }).flat();
}

function createSky(): Mesh {
  const dome = part(new SphereGeometry(SKY_RADIUS, 16, 16, 0, 2 * Math.PI, 0, 1.6), "#ffffff");
  const [points, colours] = [dome.getAttribute("position"), dome.getAttribute("color")];
  for (let i = 0; i < points.count; i++) {
    const height = MathUtils.clamp(points.getY(i) / SKY_RADIUS, SKY[0][0], 1);
    const above = Math.max(1, SKY.findIndex(([level]) => level >= height));
    const [[from, low], [to, high]] = [SKY[above - 1], SKY[above]];
    const { r, g, b } = new Color(low).lerp(new Color(high), (height - from) / (to - from));
    colours.setXYZ(i, r, g, b);
  }
  const sky = new Mesh(dome, new MeshBasicMaterial({ vertexColors: true, side: BackSide }));
  // After all else that is solid, so that only the sky that shows is shaded.
  sky.renderOrder = 1;
  return sky;
}

export function createStadium(home: Team): Group {
  const parts = [
    ...bases(),
    ...stands(home.uniform.shirt),
    ...FOUL_POLES.flatMap(foulPole),
    ...LAMP_POSTS.flatMap(lampPost),
    ...town(),
  ];
  return new Group().add(unlitModel(parts), createSky(), ...createSigns(home));
}
