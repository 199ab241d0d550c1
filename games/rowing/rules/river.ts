/** A river is a centre line. A place on it is metres `along` that line, and `across` to the left. */

import { clamp, cos, DEGREE, lerp, type Point, sin, smoothstep } from "fieldhouse/rules";

/** One stretch of a river. Its width and currents blend into those of the next. */
export interface Reach {
  metres: number;
  /** Degrees to the left, over the whole stretch. */
  bend: number;
  width: number;
  /** In m/s at mid-river: downstream, and toward the left bank. */
  current: number;
  sideStream?: number;
}

export interface Place {
  along: number;
  across: number;
}

/** A cut across the river. */
export interface Section extends Point {
  /** Downstream, as a unit vector. */
  tx: number;
  ty: number;
  halfWidth: number;
  current: number;
  sideStream: number;
}

/** Sections, `SECTION_METRES` apart. */
export type River = readonly Section[];

export const SECTION_METRES = 4;
const BLEND_METRES = 12;
/** The share of the current that is lost at the banks. */
const BANK_SLACK = 0.75;

function blended(reaches: readonly Reach[], along: number, read: (reach: Reach) => number): number {
  let value = read(reaches[0]);
  let start = 0;
  for (const reach of reaches) {
    value = lerp(value, read(reach), smoothstep(-BLEND_METRES, BLEND_METRES, along - start));
    start += reach.metres;
  }
  return value;
}

export function createRiver(reaches: readonly Reach[]): River {
  const metres = reaches.reduce((sum, reach) => sum + reach.metres, 0);
  const river: Section[] = [];
  let [x, y, heading] = [0, 0, 0];
  for (let along = 0; along <= metres; along += SECTION_METRES) {
    const here = (read: (reach: Reach) => number) => blended(reaches, along, read);
    river.push({
      x,
      y,
      tx: cos(heading),
      ty: sin(heading),
      halfWidth: here(({ width }) => width / 2),
      current: here(({ current }) => current),
      sideStream: here(({ sideStream = 0 }) => sideStream),
    });
    const turn = here(({ bend, metres }) => bend * DEGREE / metres) * SECTION_METRES;
    x += SECTION_METRES * cos(heading + turn / 2);
    y += SECTION_METRES * sin(heading + turn / 2);
    heading += turn;
  }
  return river;
}

export function riverLength(river: River): number {
  return (river.length - 1) * SECTION_METRES;
}

/** Past either end, this is the section at that end. */
export function sectionAt(river: River, along: number): Section {
  const place = clamp(along / SECTION_METRES, 0, river.length - 1);
  const index = Math.min(Math.floor(place), river.length - 2);
  const from = river[index];
  const to = river[index + 1];
  const share = place - index;
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    tx: lerp(from.tx, to.tx, share),
    ty: lerp(from.ty, to.ty, share),
    halfWidth: lerp(from.halfWidth, to.halfWidth, share),
    current: lerp(from.current, to.current, share),
    sideStream: lerp(from.sideStream, to.sideStream, share),
  };
}

export function pointOn({ x, y, tx, ty }: Section, across: number): Point {
  return { x: x - ty * across, y: y + tx * across };
}

export function pointAt(river: River, { along, across }: Place): Point {
  return pointOn(sectionAt(river, along), across);
}

/** How far a point is to the left of a section's middle. */
export function acrossOf(section: Section, { x, y }: Point): number {
  return (y - section.y) * section.tx - (x - section.x) * section.ty;
}

/** How far a point is downstream of a section. */
export function aheadOf(section: Section, { x, y }: Point): number {
  return (x - section.x) * section.tx + (y - section.y) * section.ty;
}

/** The water's velocity, in m/s. It is fastest at mid-river. */
export function flowAt(section: Section, across: number): Point {
  const { tx, ty, halfWidth, current, sideStream } = section;
  const share = 1 - BANK_SLACK * Math.min(1, across * across / (halfWidth * halfWidth));
  return {
    x: share * (current * tx - sideStream * ty),
    y: share * (current * ty + sideStream * tx),
  };
}
