/** Bands that follow the wall: the warning track, the wall itself and each row of the stands. */

import { BufferGeometry, Float32BufferAttribute, Vector2 } from "three";
import { WALL } from "../../rules/field.ts";

/** In metres: how far outside the wall, and how high. */
export type Edge = readonly [out: number, height: number];

const CORNERS = WALL.map(({ x, y }) => new Vector2(x, y));

function outward(from: Vector2, to: Vector2): Vector2 {
  return new Vector2(to.y - from.y, from.x - to.x).normalize();
}

/** A corner of the wall, moved so that both of its sides are `out` metres further out. */
export function cornerAt(index: number, out: number): Vector2 {
  const [before, corner, after] = [-1, 0, 1].map((step) =>
    CORNERS.at((index + step) % CORNERS.length)!
  );
  const side = outward(before, corner);
  const mitre = outward(corner, after).add(side);
  return corner.clone().addScaledVector(mitre, out / mitre.dot(side));
}

/** A band right round the park that faces the field. Its `u` counts metres, from `start`. */
export function bandRound(low: Edge, high: Edge, start = 0): BufferGeometry {
  const [points, uvs]: number[][] = [[], []];
  let along = start;
  CORNERS.forEach((_, index) => {
    const length = cornerAt(index, low[0]).distanceTo(cornerAt(index + 1, low[0]));
    for (const [end, up] of [[1, 0], [0, 0], [0, 1], [1, 0], [0, 1], [1, 1]]) {
      const [out, height] = up ? high : low;
      const { x, y } = cornerAt(index + end, out);
      points.push(x, height, -y);
      uvs.push(-(along + end * length), up);
    }
    along += length;
  });
  const band = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(points, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2));
  band.computeVertexNormals();
  return band;
}
