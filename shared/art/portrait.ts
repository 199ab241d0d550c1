/**
 * A character as a small SVG, drawn to match the 3D figure. Lengths are in cm, with the soles on
 * y = 0 and the top of the head on y = −100. It has no ids, so many can share a page.
 */

import { roundTo } from "../sim/maths.ts";
import { BODIES, type Character, COLOURS, HATS, STICKS } from "./character.ts";
import { MARK_OUTLINES } from "./marks.ts";
import { SIDES } from "./sides.ts";

const NIGHT = "#0d1b2a";
const CREAM = "#fff4dc";
const AMBER = "#ffb627";
const WOOD = "#a8683a";
const IRON = "#566176";
const STEEL = "#aab6c4";
const WHITE = "#fff";
/** The shorts of someone who is on no side. */
const NEUTRAL_TRIM = "#2fa36b";

interface Build {
  outline: string;
  /** Half the width at the hips. */
  girth: number;
  /** The height at which a hat sits, and its size. */
  brim: number;
  hatSize: number;
}

const BUILDS: Record<typeof BODIES[number], Build> = {
  Bean: {
    outline: "M0-100c24 0 33 16 33 47S26-7 0-7-33-22-33-53-24-100 0-100",
    girth: 33,
    brim: 92,
    hatSize: 0.95,
  },
  Ball: { outline: "M0-100a44 46.5 0 1 1-.1 0", girth: 41, brim: 92, hatSize: 1 },
  Block: {
    outline: "M-21-100h42q14 0 14 14v65q0 14-14 14h-42q-14 0-14-14v-65q0-14 14-14",
    girth: 35,
    brim: 98,
    hatSize: 1.05,
  },
  Pear: {
    outline: "M0-100c24 0 30 32 37 56C43-18 26-7 0-7S-43-18-37-44c7-24 13-56 37-56",
    girth: 38,
    brim: 92,
    hatSize: 0.85,
  },
};

function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

function group(transform: string, parts: string[]): string {
  return `<g transform="${transform}">${parts.join("")}</g>`;
}

/** Draws one item, with `trim` as its accent colour. */
type Pattern = (trim: string) => string[];

/** The brim is on y = 0. */
const HAT_PATTERNS: Record<typeof HATS[number], Pattern> = {
  None: () => [line("M0-6v-14M-4-6l-6-11M4-6l6-11", IRON, 4)],
  Cap: (trim) => [
    disc(0, -19, 4, trim),
    shape("M-27 4c0-30 54-30 54 0", CREAM),
    line("M-33 5Q-8-2 22 4", trim, 7),
  ],
  Crown: (trim) => [
    shape("M-19 3l-4-26 12 11L0-28l11 16 12-11-4 26", AMBER),
    disc(-23, -24, 3.5, CREAM),
    disc(0, -29, 3.5, CREAM),
    disc(23, -24, 3.5, CREAM),
    disc(0, -5, 4.5, trim),
  ],
  "Top hat": (trim) => [
    shape("M-17 0l-3-33h40L17 0", IRON),
    shape("M-18-11h36v9h-36", trim),
    line("M-27 0h54", IRON, 5),
  ],
  Bobble: (trim) => [
    shape("M-25 0c0-33 50-33 50 0", trim),
    disc(0, -29, 8, CREAM),
    line("M-24 1h48", CREAM, 10),
  ],
  Horns: (trim) => [
    shape("M-18-3Q-43-6-33-33q2 16 19 18M18-3Q43-6 33-33q-2 16-19 18", CREAM),
    shape("M-25 0c0-26 50-26 50 0", STEEL),
    line("M-24 1h48", trim, 6),
  ],
};

/** The grip is on the origin. */
const STICK_PATTERNS: Record<typeof STICKS[number], Pattern> = {
  Paddle: (trim) => [
    line("M0 8v-52", WOOD, 6),
    oval(0, -62, 14, 27, CREAM),
    oval(0, -62, 10, 22, trim),
  ],
  Broom: (trim) => [
    line("M0 8v-62", WOOD, 6),
    shape("M-5-52l-11-36h32L5-52", "#f2cf6b"),
    line("M-7-59h14", trim, 6),
  ],
  Baguette: () => [
    line("M0 4v-84", "#d98f3f", 16),
    line("M-4-24l8-5M-4-40l8-5M-4-56l8-5M-4-72l8-5", "#ffe9b8", 3.5),
  ],
  "Frying pan": (trim) => [
    line("M0-30v-24", STEEL, 4),
    line("M0 8v-40", trim, 7),
    disc(0, -70, 19, IRON),
    disc(0, -70, 11, WHITE),
    disc(2, -71, 5, AMBER),
  ],
  Noodle: (trim) => [
    line("M0 4v-86", WHITE, 14),
    shape("M-7-12h14v-14H-7m0-14h14v-14H-7m0-14h14v-14H-7", trim),
  ],
};

/** Each side's mark, on the buckle. */
const MARKS = MARK_OUTLINES.map((corners) =>
  shape(`M${corners.map(([x, y]) => `${x} ${roundTo(-31 - y, 1)}`).join(" ")}`, NIGHT)
);

const MOUTHS = {
  happy: shape("M-9-55H9a9 10 0 0 1-18 0", "#5a1f2b"),
  sad: line("M-7-48q7-8 14 0", "#5a1f2b", 3),
};
export type Expression = keyof typeof MOUTHS;

const EYES_AND_CHEEKS = [-1, 1].map((way) =>
  oval(way * 22, -54, 5, 3.5, "#ff8f94") + oval(way * 11, -70, 10, 12, WHITE) +
  oval(way * 10, -69, 5.5, 6.5, NIGHT) + disc(way * 10 + 2, -72, 2, WHITE)
).join("");

/** The part of the trunk from height `top` down, cut off by a nested viewport. */
function trunkBelow(top: number, outline: string, fill: string): string {
  const view = `x="-50" y="${-top}" width="100" height="${top}" viewBox="-50 ${-top} 100 ${top}"`;
  return `<svg ${view}>${shape(outline, fill)}</svg>`;
}

/** A square SVG document. `side` colours the shorts and puts its mark on the buckle. */
export function portrait(
  character: Character,
  side: number | null = null,
  expression: Expression = "happy",
): string {
  const { outline, girth, brim, hatSize } = BUILDS[BODIES[character.body]];
  const skin = COLOURS[character.colour].hex;
  const trim = side === null ? NEUTRAL_TRIM : SIDES[side].hex;
  const reach = girth + 12;
  const parts = [
    oval(0, 0, 42, 5, "#0004"),
    line(`M-26-50L${-reach}-30M26-50L${reach}-44`, skin, 8),
    oval(-16, -5, 12, 6, WHITE),
    oval(16, -5, 12, 6, WHITE),
    shape(outline, skin),
    trunkBelow(36, outline, NIGHT),
    trunkBelow(31, outline, trim),
    disc(0, -31, 9, CREAM),
    side === null ? "" : MARKS[side],
    EYES_AND_CHEEKS,
    MOUTHS[expression],
    group(`translate(0 ${-brim})scale(${hatSize})`, HAT_PATTERNS[HATS[character.hat]](trim)),
    group(`translate(${reach} -44)rotate(6)`, STICK_PATTERNS[STICKS[character.stick]](trim)),
    disc(-reach, -30, 8, WHITE),
    disc(reach, -44, 8, WHITE),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-65 -139 146 146" ` +
    `stroke-linecap="round">${parts.join("")}</svg>`;
}
