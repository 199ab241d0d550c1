/** The lettering of the park: the home team's board in centre field, and the signs on the wall. */

import { DISPLAY_FONT, paintTexture, PALETTE } from "fieldhouse/view";
import { Mesh, MeshBasicMaterial, PlaneGeometry, type Texture } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { feet } from "../../rules/commentary.ts";
import { WALL_HEIGHT } from "../../rules/field.ts";
import type { Team } from "../../rules/teams/team.ts";
import { paintEmblem } from "../players/emblems.ts";
import { rowEdge, ROWS } from "./crowd.ts";
import { cornerAt } from "./outline.ts";

/** In metres. */
const BOARD = { width: 36, height: 13.5 };
const SIGN = { width: 12, height: 1.5 };
const SIGN_PIXELS = { width: 384, height: 48 };
/** The sides of the wall, by the corner at which each begins. Centre field stays plain and dark. */
const CENTRE_FIELD = 5;
const OUTFIELD = [3, 4, 6, 7];
const FOUL_GROUND = [0, 1, 9, 10];

function paintBoard({ uniform, town, name, short }: Team): Texture {
  return paintTexture(512, 192, (pen) => {
    pen.fillStyle = PALETTE.amber;
    pen.fillRect(0, 0, 512, 192);
    pen.fillStyle = PALETTE.night;
    pen.fillRect(6, 6, 500, 180);
    pen.fillStyle = uniform.shirt;
    pen.fillRect(18, 18, 156, 156);
    Object.assign(pen, { fillStyle: PALETTE.cream, textAlign: "center" });
    pen.font = `40px ${DISPLAY_FONT}`;
    pen.fillText(town, 340, 70, 300);
    Object.assign(pen, { fillStyle: PALETTE.amber, font: `76px ${DISPLAY_FONT}` });
    pen.fillText(name.toUpperCase(), 340, 148, 300);
    Object.assign(pen, { fillStyle: uniform.trim, strokeStyle: uniform.shirt });
    pen.setTransform(6, 0, 0, 6, 96, 96);
    paintEmblem(pen, uniform.emblem, short);
  });
}

function createBoard(home: Team): Mesh {
  const [back, top] = rowEdge(ROWS);
  const board = new Mesh(
    new PlaneGeometry(BOARD.width, BOARD.height),
    new MeshBasicMaterial({ map: paintBoard(home) }),
  );
  board.position.set(0, top + BOARD.height / 2, -cornerAt(CENTRE_FIELD, back - 1).y);
  return board;
}

function createWallSigns(home: Team): Mesh {
  const signs = [...OUTFIELD, ...FOUL_GROUND].flatMap((side) =>
    [0.2, 0.5, 0.8].map((share, place) => {
      const [from, to] = [cornerAt(side, -0.15), cornerAt(side + 1, -0.15)];
      const at = from.clone().lerp(to, share);
      const middle = OUTFIELD.includes(side) ? feet(at.length()) : home.town;
      return { at, turn: from.sub(to).angle(), text: [home.name, middle, "Fieldhouse"][place] };
    })
  );
  const texts = [...new Set(signs.map(({ text }) => text))];
  const { width, height } = SIGN_PIXELS;
  const map = paintTexture(width, height * texts.length, (pen) => {
    Object.assign(pen, { fillStyle: PALETTE.cream, textAlign: "center" });
    pen.font = `44px ${DISPLAY_FONT}`;
    texts.forEach((text, row) =>
      pen.fillText(text.toUpperCase(), width / 2, (texts.length - row) * height - 9, width)
    );
  });
  const faces = signs.map(({ at, turn, text }) => {
    const face = new PlaneGeometry(SIGN.width, SIGN.height);
    const uv = face.getAttribute("uv");
    for (let i = 0; i < uv.count; i++) {
      uv.setY(i, (uv.getY(i) + texts.indexOf(text)) / texts.length);
    }
    return face.rotateY(turn).translate(at.x, 0.45 * WALL_HEIGHT, -at.y);
  });
  return new Mesh(mergeGeometries(faces), new MeshBasicMaterial({ map, transparent: true }));
}

export function createSigns(home: Team): Mesh[] {
  return [createBoard(home), createWallSigns(home)];
}
