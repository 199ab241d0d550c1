/** What every stage's look is made of: cut-out scenery far away, and solid models near the court. */

import { part, type Particles, unlitModel } from "fieldhouse/view";
import {
  type BufferGeometry,
  CircleGeometry,
  Mesh,
  type Object3D,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  Vector2,
} from "three";

export interface Weather {
  /** Of the match, with a fraction. */
  tick: number;
  elapsed: number;
  wind: number;
  /** Scenery that only decorates holds still when this is false. */
  lively: boolean;
  particles: Particles;
}

export interface Look {
  /** The sky's colours, from the top down to the horizon. */
  sky: readonly string[];
  ground: string;
  /** What a landing kicks up. */
  dust: readonly string[];
  /** A colour that stands out on the ground. */
  line: string;
  objects: Object3D[];
  update?(weather: Weather): void;
}

/** The z at which the ground ends and the cut-outs stand. */
export const HORIZON = -6;
/** Scenery reaches this far each way, which fills the widest screen. */
export const SPAN = 40;

/** An even scatter: the `index`th of a run of numbers in [0, 1) that never bunch up. */
export function scatter(index: number, stream = 0): number {
  return (0.5 + index * [0.618034, 0.754878, 0.56984][stream]) % 1;
}

export function times<T>(count: number, make: (index: number) => T | T[]): T[] {
  return Array.from({ length: count }, (_, index) => index).flatMap(make);
}

export function spot(x: number, y: number, radius: number, colour: string): BufferGeometry {
  return part(new CircleGeometry(radius, radius > 0.2 ? 32 : 6).translate(x, y, 0), colour);
}

/** A polygon through x, y, x, y… */
export function patch(colour: string, ...coordinates: number[]): BufferGeometry {
  const points = times(coordinates.length / 2, (i) => new Vector2().fromArray(coordinates, 2 * i));
  return part(new ShapeGeometry(new Shape(points)), colour);
}

/** Everything below a skyline. */
export function ridge(colour: string, heightAt: (x: number) => number): BufferGeometry {
  const skyline = times(8 * SPAN + 1, (i) => [i / 4 - SPAN, heightAt(i / 4 - SPAN)]);
  return patch(colour, ...skyline, SPAN, -4, -SPAN, -4);
}

export function cloud(x: number, y: number, size: number, colour: string): BufferGeometry[] {
  return [[-1.1, 0.6], [-0.3, 0.95], [0.65, 0.75], [1.35, 0.45]].map(([along, radius]) => {
    const puff = new CircleGeometry(radius * size, 16, 0, Math.PI);
    return part(puff.translate(x + along * size, y, 0), colour);
  });
}

/** Flat, unlit shapes behind the horizon. Each covers those before it, and nearer layers come later. */
export function cutOut(layer: number, shapes: BufferGeometry[]): Mesh {
  const mesh = unlitModel(shapes, { depthWrite: false, toneMapped: false });
  mesh.position.z = HORIZON;
  mesh.renderOrder = layer;
  return mesh;
}

export function lump(radius: number, colour: string): BufferGeometry {
  return part(new SphereGeometry(radius, 12, 8), colour);
}

/** Moves the parts of one object together. */
export function place(x: number, z: number, parts: BufferGeometry[], size = 1): BufferGeometry[] {
  return parts.map((piece) => piece.scale(size, size, size).translate(x, 0, z));
}

/** `count` things strewn on the ground in front of the court and behind it. */
export function strew(count: number, make: (index: number) => BufferGeometry[]): BufferGeometry[] {
  return times(count, (i) => {
    const z = i % 3 === 0 ? -3.2 - 2 * scatter(i, 2) : 3.2 + 13 * scatter(i, 2) ** 2;
    return place((scatter(i, 1) - 0.5) * (30 - 1.3 * z), z, make(i), 0.5 + 0.6 * scatter(i));
  });
}

/** Whether something that happens `perSecond` times a second happens on this frame. */
export function sometimes(perSecond: number, { elapsed, lively }: Weather): boolean {
  return lively && Math.random() < perSecond * elapsed;
}
