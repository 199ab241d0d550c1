/** What the play's camera sees. */

import { cos, DEGREE, length, lerp, sin } from "fieldhouse/rules";
import type { Point, Spot } from "../field.ts";
import type { Camera } from "../sequencer/actors.ts";

/** Nothing nearer to the camera than this is drawn, in metres. */
const NEAREST = 0.5;

/** Right of the camera, above it and ahead of it (z), scaled so that the view's edges are x = ±z. */
export function throughLens(camera: Camera, point: Point): Point {
  const [ax, ay, az] = [camera.lookX - camera.x, camera.lookY - camera.y, camera.lookZ - camera.z];
  const [dx, dy, dz] = [point.x - camera.x, point.y - camera.y, point.z - camera.z];
  const level = length(ax, ay);
  const whole = length(level, az);
  const ahead = (dx * ax + dy * ay) / level;
  const half = camera.fov * DEGREE / 2;
  const zoom = cos(half) / sin(half);
  return {
    x: (dx * ay - dy * ax) / level * zoom,
    y: (dz * level - ahead * az) / whole * zoom,
    z: (ahead * level + dz * az) / whole,
  };
}

/** Whether a point is on the screen, whatever its shape. */
export function isInView(camera: Camera, point: Point): boolean {
  const { x, y, z } = throughLens(camera, point);
  return Math.abs(x) < z && Math.abs(y) < z;
}

/** The part of a polygon that is in front of the camera, with ±1 at the top and bottom edges. */
export function projectPolygon(camera: Camera, corners: readonly Point[]): Spot[] {
  const seen = corners.map((corner) => throughLens(camera, corner));
  return seen.flatMap((from, index) => {
    const to = seen[(index + 1) % seen.length];
    const kept = from.z >= NEAREST ? [{ x: from.x / from.z, y: from.y / from.z }] : [];
    if (from.z >= NEAREST === to.z >= NEAREST) return kept;
    const share = (NEAREST - from.z) / (to.z - from.z);
    const x = lerp(from.x, to.x, share) / NEAREST;
    return [...kept, { x, y: lerp(from.y, to.y, share) / NEAREST }];
  });
}
