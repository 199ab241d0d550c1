import { COLOURS, paintTexture, PALETTE, type Pen } from "fieldhouse/view";
import { MathUtils, Mesh, MeshBasicMaterial, RepeatWrapping } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { WALL_HEIGHT } from "../../rules/field.ts";
import type { Uniform } from "../../rules/teams/team.ts";
import { bandRound, type Edge } from "./outline.ts";

export const ROWS = 8;
/** In metres. The rake keeps the stands below the camera's boom. */
const ROW = { depth: 2.2, rise: 1.5, first: 1 };
const SEAT_WIDTH = 1.15;
/** One painted strip of seats, the first of which is an aisle, in two calm and two cheering poses. */
const STRIP = { seats: 21, poses: 4, seatPixels: 48, rowPixels: 64 };
/** Poses a second. */
const FIDGET = { calm: 1.2, cheering: 6 };

/** The foot of a row, counted from 0 at the front. */
export function rowEdge(row: number): Edge {
  return [ROW.first + row * ROW.depth, WALL_HEIGHT + row * ROW.rise];
}

function paintFan(pen: Pen, seat: number, pose: number, shirt: string): void {
  const cheering = pose >= 2;
  const up = (seat + pose) % 2 === 0;
  const top = 17 + seat * 5 % 7 - (cheering ? (up ? 14 : 3) : up && seat % 3 === 0 ? 3 : 0);
  const blob = (colour: string, x: number, y: number, width: number, height: number): void => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x - width / 2, y, width, height, width / 2);
    pen.fill();
  };
  const skin = COLOURS[seat * 3 % COLOURS.length].hex;
  blob(skin, 0, top, 32, 70);
  pen.fillStyle = shirt;
  pen.fillRect(-16, top + 26, 32, 50);
  for (const way of [-1, 1]) {
    blob("#ffffff", way * 6, top + 9, 10, 11);
    blob(PALETTE.night, way * 6, top + 12, 5, 6);
    if (cheering) blob(skin, way * 20, top - (up ? 2 : -8), 7, 28);
  }
}

function paintStrip(pen: Pen, home: Uniform, away: Uniform): void {
  const { seats, poses, seatPixels, rowPixels } = STRIP;
  const shirts = [home.shirt, home.trim, home.shirt, away.shirt, home.capColour];
  for (let pose = 0; pose < poses; pose++) {
    pen.setTransform(1, 0, 0, 1, 0, (poses - 1 - pose) * rowPixels);
    pen.save();
    pen.clip(new Path2D(`M0 0h${seats * seatPixels}v${rowPixels}H0z`));
    pen.fillStyle = PALETTE.ink;
    pen.fillRect(0, 0, seats * seatPixels, rowPixels);
    pen.translate(seatPixels / 2, 0);
    for (let seat = 1; seat < seats; seat++) {
      pen.translate(seatPixels, 0);
      paintFan(pen, seat, pose, shirts[seat % shirts.length]);
    }
    pen.restore();
  }
}

/** Some four thousand fans, painted on the rows, in one draw call. */
export class Crowd {
  readonly mesh: Mesh;
  #strip;
  #beat = 0;
  #cheerLeft = 0;

  constructor(home: Uniform, away: Uniform) {
    const { seats, poses, seatPixels, rowPixels } = STRIP;
    const map = this.#strip = paintTexture(
      seats * seatPixels,
      poses * rowPixels,
      (pen) => paintStrip(pen, home, away),
    );
    map.wrapS = RepeatWrapping;
    map.anisotropy = 1;
    map.repeat.set(1 / (seats * SEAT_WIDTH), 1 / poses);
    const rows = Array.from({ length: ROWS }, (_, row) => {
      const [out, height] = rowEdge(row);
      return bandRound([out, height], [out, height + ROW.rise], MathUtils.randFloat(0, seats));
    });
    // Dimmed, so that the ball and the players stand out against it.
    this.mesh = new Mesh(mergeGeometries(rows), new MeshBasicMaterial({ map, color: "#b4bcd4" }));
  }

  cheer(seconds: number): void {
    this.#cheerLeft = Math.max(this.#cheerLeft, seconds);
  }

  update(elapsed: number, lively: boolean): void {
    const cheering = (this.#cheerLeft -= elapsed) > 0;
    if (lively) this.#beat += elapsed * (cheering ? FIDGET.cheering : FIDGET.calm);
    this.#strip.offset.y = ((cheering ? 2 : 0) + Math.floor(this.#beat) % 2) / STRIP.poses;
  }
}
