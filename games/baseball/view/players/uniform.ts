/** Dresses the house figure in a team's uniform. */

import {
  BODIES,
  type Build,
  buildOf,
  characterFrom,
  COLOURS,
  Figure,
  paintTexture,
  PALETTE,
  type Pen,
  radiusAt,
} from "fieldhouse/view";
import {
  type BufferGeometry,
  CylinderGeometry,
  LatheGeometry,
  MeshLambertMaterial,
  Vector2,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Team, Uniform } from "../../rules/teams/team.ts";
import { paintEmblem, paintLettering } from "./emblems.ts";

export type Dress = Pick<Team, "uniform" | "short">;

/** Heights on the figure, in m. The collar dips under the mouth, and rises behind. */
const LEVEL = {
  hem: 0.07,
  belt: 0.22,
  chest: 0.36,
  collar: 0.48,
  nape: 0.72,
  cap: 0.84,
  top: 1.08,
};
/** The cloth is painted flat, in m: x is round the body from the middle of the chest. */
const HALF_ROUND = 1;
const CLOTH = { width: 512, height: 256 };
const BODY_RINGS = [0.07, 0.08, 0.12, 0.2, 0.33, 0.5, 0.66, 0.77, LEVEL.cap];
/** The builds that are slim enough to leave the strike zone in sight. */
const SLIM = [BODIES.indexOf("Bean"), BODIES.indexOf("Pear")];
/** All the colours but cream, which would be lost beside a pale shirt. */
const SKINS = COLOURS.findIndex(({ name }) => name === "Cream");

function repeat(from: number, to: number, step: number, paint: (at: number) => void): void {
  for (let at = from; at <= to; at += step) paint(at);
}

/** Each paints in the trim's colour, over the whole shirt. */
const PATTERN_PAINTERS: Record<Uniform["pattern"], (pen: Pen) => void> = {
  plain() {},
  pinstripes: (pen) => repeat(-1, 1, 0.1, (x) => pen.fillRect(x - 0.008, 0, 0.016, 1)),
  hoops: (pen) => repeat(0.26, 0.7, 0.12, (y) => pen.fillRect(-1, y, 2, 0.055)),
  sash: (pen) => pen.fill(new Path2D("M-1 .5-.5 .7 .5 .1 1 .5V.36L.5-.04-.5 .56-1 .36z")),
  sleeves: (pen) => repeat(-0.5, 0.5, 1, (x) => pen.fillRect(x - 0.17, 0.33, 0.34, 1)),
  halves: (pen) => pen.fillRect(0, 0, 1, 1),
};

const CAP_PAINTERS: Record<Uniform["cap"], (pen: Pen) => void> = {
  plain() {},
  // The brim takes its colour from below the hem.
  brim: (pen) => pen.fillRect(-1, 0, 2, LEVEL.hem / 2),
  panel: (pen) => pen.fillRect(-0.3, LEVEL.cap, 0.6, 1),
  stripes: (pen) => repeat(0.88, 1.04, 0.07, (y) => pen.fillRect(-1, y, 2, 0.025)),
};

/** Runs `paint` with a 20-unit square mapped to one of `size` m at (x, y), widened by `stretch`. */
function stamp(pen: Pen, [x, y, size, stretch = 1]: number[], paint: () => void): void {
  pen.save();
  pen.transform(stretch * size / 20, 0, 0, -size / 20, x, y);
  paint();
  pen.restore();
}

function paintShirt(pen: Pen, { uniform, short }: Dress, number: number): void {
  const { belt, chest, collar, nape } = LEVEL;
  const neckline = `M-1 ${nape}C-.4 ${nape}-.5 ${collar} 0 ${collar}S.4 ${nape} 1 ${nape}`;
  const shirt = new Path2D(`${neckline}V${belt}H-1z`);
  pen.save();
  pen.clip(shirt);
  pen.fillStyle = uniform.shirt;
  pen.fill(shirt);
  pen.fillStyle = pen.strokeStyle = uniform.trim;
  PATTERN_PAINTERS[uniform.pattern](pen);
  pen.lineWidth = 0.04;
  pen.stroke(new Path2D(neckline));
  pen.restore();

  Object.assign(pen, { fillStyle: uniform.trim, strokeStyle: uniform.shirt });
  stamp(pen, [0, chest - 0.015, 0.19], () => paintEmblem(pen, uniform.emblem, short));
  // The number lies across the seam at the back.
  for (const x of [-HALF_ROUND, HALF_ROUND]) {
    stamp(pen, [x, 0.47, 0.24], () => paintLettering(pen, String(number)));
  }
}

function paintCap(pen: Pen, { uniform, short }: Dress): void {
  pen.fillStyle = uniform.capColour;
  pen.fillRect(-1, LEVEL.cap, 2, 1);
  pen.fillRect(-1, 0, 2, LEVEL.hem / 2);
  pen.fillStyle = uniform.trim;
  CAP_PAINTERS[uniform.cap](pen);
  const [fillStyle, strokeStyle] = uniform.cap === "panel"
    ? [uniform.capColour, uniform.trim]
    : [uniform.trim, uniform.capColour];
  Object.assign(pen, { fillStyle, strokeStyle });
  stamp(pen, [0, 0.96, 0.12, 1.45], () => paintEmblem(pen, uniform.emblem, short));
}

function paintCloth(pen: Pen, dress: Dress, skin: string, number: number): void {
  const { width, height } = CLOTH;
  pen.setTransform(width / 2 / HALF_ROUND, 0, 0, -height / LEVEL.top, width / 2, height);
  pen.fillStyle = skin;
  pen.fillRect(-1, 0, 2, LEVEL.top);
  pen.fillStyle = dress.uniform.trousers;
  pen.fillRect(-1, 0, 2, LEVEL.belt);
  paintShirt(pen, dress, number);
  pen.fillStyle = PALETTE.night;
  pen.fillRect(-1, LEVEL.belt - 0.01, 2, 0.03);
  paintCap(pen, dress);
}

/** The trunk and the cap, as one surface that the cloth wraps. */
function tailor(build: Build): BufferGeometry {
  const crown = radiusAt(build, LEVEL.cap) + 0.025;
  const profile = BODY_RINGS.map((y) => new Vector2(radiusAt(build, y), y));
  repeat(0, 1, 0.25, (share) => {
    const angle = share * Math.PI / 2;
    const y = LEVEL.cap + (LEVEL.top - LEVEL.cap) * Math.sin(angle);
    profile.push(new Vector2(crown * Math.cos(angle), y));
  });
  const body = new LatheGeometry(profile, 22, Math.PI);
  const [points, uv] = [body.getAttribute("position"), body.getAttribute("uv")];
  for (let i = 0; i < uv.count; i++) uv.setY(i, points.getY(i) / LEVEL.top);

  const brim = new CylinderGeometry(0.85 * crown, 0.85 * crown, 0.025, 12)
    .rotateX(-0.12).translate(0, LEVEL.cap + 0.035, 0.8 * crown);
  brim.getAttribute("uv").array.fill(LEVEL.hem / 4 / LEVEL.top);
  return mergeGeometries([body, brim]);
}

/** A figure in a team's uniform. `player`, a number in the team, gives its build and colour. */
export function dressedFigure(dress: Dress, player: number): Figure {
  const character = {
    ...characterFrom(player),
    body: SLIM[player % 3 === 2 ? 1 : 0],
    colour: player * 3 % SKINS,
  };
  const figure = new Figure(character, 0);
  const skin = COLOURS[character.colour].hex;
  const { body } = figure;
  body.geometry = tailor(buildOf(character));
  body.material = new MeshLambertMaterial({
    map: paintTexture(CLOTH.width, CLOTH.height, (pen) => paintCloth(pen, dress, skin, player + 1)),
  });
  return figure;
}
