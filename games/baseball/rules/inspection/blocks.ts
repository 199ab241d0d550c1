/** A frame of a play as flat polygons, which the inspector's page and its command both draw. */

import { cos, sin, TAU } from "fieldhouse/rules";
import {
  BASES,
  between,
  distance,
  FIRST,
  INFIELD_RADIUS,
  MOUND,
  type Point,
  type Spot,
  spotAlong,
  THIRD,
  WALL,
  WALL_HEIGHT,
} from "../field.ts";
import type { Actors, Fielder } from "../sequencer/actors.ts";
import { projectPolygon, throughLens } from "./lens.ts";

export const VIEWS = ["above", "camera"] as const;
export type View = typeof VIEWS[number];
/** In pixels, from the top left. */
export const PICTURE = { width: 800, height: 600 } as const;

export const COLOURS = {
  idle: "#ff3b30",
  busy: "#22e06b",
  runner: "#ffd60a",
  out: "#8d8a6a",
  ball: "#ffffff",
  shadow: "#0a1118",
  sky: "#0d1b2a",
  grass: "#1d3a4f",
  dirt: "#4d4a47",
  chalk: "#a9bfd3",
  wall: "#3f6a8f",
} as const;

export interface Shape {
  colour: string;
  corners: Spot[];
}

interface Face {
  colour: string;
  corners: Point[];
}

interface Block {
  colour: string;
  /** The middle of its underside. */
  at: Point;
  width: number;
  height: number;
}

/** From above: the spot in the middle of the picture, and how many metres its height spans. */
const MAP = { y: 53, metres: 146 };
/** In metres. From above, things are drawn larger than life so that they can be seen. */
const SIZES = {
  above: { player: 2.2, ball: 1.1, perMetreUp: 0.05, base: 1.6, line: 0.3 },
  camera: { player: 0.7, ball: 0.3, perMetreUp: 0, base: 0.7, line: 0.12 },
};
const PLAYER_HEIGHT = 1.8;
/** Those at the plate are drawn low, or they would fill the picture at contact. */
const CROUCH = { within: 1.3, height: 0.6 };
const POLE_DISTANCE = 100;

function flat(colour: string, spots: readonly Spot[], z = 0): Face {
  return { colour, corners: spots.map(({ x, y }) => ({ x, y, z })) };
}

function square({ x, y }: Spot, width: number): Spot[] {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([right, up]) => (
    { x: x + right * width / 2, y: y + up * width / 2 }
  ));
}

function upright(colour: string, from: Spot, to: Spot, bottom: number, top: number): Face {
  const corners = [...flat(colour, [from, to], bottom).corners];
  return { colour, corners: [...corners, ...flat(colour, [to, from], top).corners] };
}

function ground(view: View): Face[] {
  const { base, line } = SIZES[view];
  const dirt = Array.from({ length: 17 }, (_, step) => {
    const angle = TAU * (0.05 + 0.4 * step / 16);
    return { x: INFIELD_RADIUS * cos(angle), y: MOUND.y + INFIELD_RADIUS * sin(angle) };
  });
  const foulLines = [FIRST, THIRD].map((corner) => {
    const pole = between(
      BASES[0],
      BASES[corner],
      POLE_DISTANCE / distance(BASES[0], BASES[corner]),
    );
    const beside = ({ x, y }: Spot) => ({ x, y: y + 2 * line });
    return flat(COLOURS.chalk, [BASES[0], pole, beside(pole), beside(BASES[0])]);
  });
  return [
    flat(COLOURS.grass, WALL),
    flat(COLOURS.dirt, [BASES[0], ...dirt]),
    ...foulLines,
    ...BASES.slice(1).map((spot) => flat(COLOURS.chalk, square(spot, base))),
    ...WALL.map((from, index) =>
      upright(COLOURS.wall, from, WALL[(index + 1) % WALL.length], 0, WALL_HEIGHT)
    ),
  ];
}

function isBusy({ task, speed }: Fielder): boolean {
  return speed > 0 || (task !== "idle" && task !== "watch");
}

function blocksOf({ ball, fielders, runners, camera }: Actors, view: View): Block[] {
  const sizes = SIZES[view];
  const person = (colour: string, { x, y }: Spot) => {
    const crouches = camera.watching === "plate" && distance({ x, y }, BASES[0]) < CROUCH.within;
    const height = crouches ? CROUCH.height : PLAYER_HEIGHT;
    return { colour, at: { x, y, z: 0 }, width: sizes.player, height };
  };
  const holder = ball.mode === "held" ? fielders[ball.holder] : null;
  const width = sizes.ball + sizes.perMetreUp * ball.z;
  return [
    ...fielders.map((fielder) =>
      person(isBusy(fielder) || fielder === holder ? COLOURS.busy : COLOURS.idle, fielder)
    ),
    ...runners.filter(({ status }) => status !== "absent" && status !== "scored").map((
      { status, along },
    ) => person(status === "out" ? COLOURS.out : COLOURS.runner, spotAlong(along))),
    { colour: COLOURS.ball, at: ball, width, height: width },
  ];
}

function facesOf({ colour, at, width, height }: Block): Face[] {
  const foot = square(at, width);
  return [
    ...foot.map((from, index) => upright(colour, from, foot[(index + 1) % 4], at.z, at.z + height)),
    flat(colour, foot, at.z + height),
  ];
}

/** In the order in which they are painted, on a background of `COLOURS.sky`. */
export function drawFrame(actors: Actors, view: View): Shape[] {
  const { camera, ball } = actors;
  const blocks = blocksOf(actors, view);
  // The ball stays last, so that a fielder who holds it does not hide it.
  const people = blocks.slice(0, -1)
    .sort((a, b) => throughLens(camera, b.at).z - throughLens(camera, a.at).z);
  const faces = [
    ...ground(view),
    flat(COLOURS.shadow, square(ball, SIZES[view].ball)),
    ...[...people, blocks.at(-1)!].flatMap(facesOf),
  ];
  const fromAbove = ({ x, y }: Spot) => ({
    x: 2 * x / MAP.metres,
    y: 2 * (y - MAP.y) / MAP.metres,
  });
  const { width, height } = PICTURE;
  return faces.map(({ colour, corners }) => ({
    colour,
    corners: (view === "above" ? corners.map(fromAbove) : projectPolygon(camera, corners))
      .map(({ x, y }) => ({ x: (width + x * height) / 2, y: (1 - y) * height / 2 })),
  }));
}
