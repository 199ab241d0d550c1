/** The table: its cabinet, rails, goals and the lamps that keep the score. */

import { model, PALETTE, part, SIDES } from "fieldhouse/view";
import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  Color,
  ExtrudeGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Shape,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { HALF_LENGTH, HALF_WIDTH, POST_RADIUS } from "../rules/table.ts";
import { type Tuning, tuning as knobs } from "../rules/tuning.ts";
import { glow } from "./decal.ts";
import { paintSurface } from "./surface.ts";

/** In m. */
export const RAIL_WIDTH = 0.075;
export const RAIL_HEIGHT = 0.03;
export const TABLE_HEIGHT = 0.62;
const BEVEL = 0.008;
const OUTER_X = HALF_WIDTH + RAIL_WIDTH;
const OUTER_Z = HALF_LENGTH + RAIL_WIDTH;
const STRIP_WIDTH = 0.012;
const LAMP_RUN = 0.75;
/** How fast a flash dies away, per second. */
const FLASH_DECAY = 4;
const FLANKS = [-1, 1];
const WHITE = new Color("#ffffff");

function cabinet(): Mesh {
  const body = new RoundedBoxGeometry(2 * OUTER_X, 0.17, 2 * OUTER_Z, 3, 0.04);
  const legs = FLANKS.flatMap((x) =>
    FLANKS.map((z) =>
      new BoxGeometry(0.1, TABLE_HEIGHT, 0.1).translate(x * 0.44, -TABLE_HEIGHT / 2 - 0.05, z * 0.9)
    )
  );
  return model([body.translate(0, -0.087, 0), ...legs].map((shape) => part(shape, PALETTE.ink)));
}

/** One side's rail, from goal post to goal post. */
function railShape(goalWidth: number): BufferGeometry {
  const [post, innerX, innerZ] = [goalWidth / 2 + BEVEL, HALF_WIDTH + BEVEL, HALF_LENGTH + BEVEL];
  const corner = RAIL_WIDTH;
  const outline = new Shape().moveTo(post, OUTER_Z)
    .lineTo(OUTER_X - corner, OUTER_Z).quadraticCurveTo(OUTER_X, OUTER_Z, OUTER_X, OUTER_Z - corner)
    .lineTo(OUTER_X, corner - OUTER_Z).quadraticCurveTo(
      OUTER_X,
      -OUTER_Z,
      OUTER_X - corner,
      -OUTER_Z,
    )
    .lineTo(post, -OUTER_Z).lineTo(post, -innerZ - POST_RADIUS)
    .quadraticCurveTo(post, -innerZ, post + POST_RADIUS, -innerZ)
    .lineTo(innerX, -innerZ).lineTo(innerX, innerZ).lineTo(post + POST_RADIUS, innerZ)
    .quadraticCurveTo(post, innerZ, post, innerZ + POST_RADIUS);
  const depth = 2 * RAIL_HEIGHT;
  return new ExtrudeGeometry(outline, { depth, bevelSize: BEVEL, bevelThickness: BEVEL })
    .rotateX(Math.PI / 2).translate(0, RAIL_HEIGHT - BEVEL, 0);
}

/** The lit parts of one seat's half, built as seat 0's and turned round for seat 1. */
class Half {
  readonly root = new Group();
  #colour: Color;
  #light = new MeshBasicMaterial();
  #crossbar = new Mesh(new RoundedBoxGeometry(1, 0.022, 0.04, 2, 0.008), this.#light);
  #slot = new Mesh(
    new BoxGeometry(1, 0.06, RAIL_WIDTH),
    new MeshBasicMaterial({ color: "#040a12" }),
  );
  #flare = glow(0.6, "#ffffff", 0);
  #lamps = new InstancedMesh(
    new CircleGeometry(0.014, 14).rotateX(-Math.PI / 2),
    new MeshBasicMaterial(),
    2 * knobs.goalsToWin.max,
  );
  #flash = 0;

  constructor(seat: number) {
    this.#colour = new Color(SIDES[seat].hex);
    this.#flare.material.color.copy(this.#colour);
    this.#flare.position.z = HALF_LENGTH;
    this.#crossbar.position.set(0, RAIL_HEIGHT + 0.008, OUTER_Z - 0.012);
    this.#slot.position.set(0, -0.03, HALF_LENGTH + RAIL_WIDTH / 2);
    this.#lamps.frustumCulled = false;
    const strips = FLANKS.map((flank) => {
      const strip = new Mesh(new BoxGeometry(STRIP_WIDTH, 0.02, HALF_LENGTH - 0.02), this.#light);
      strip.position.set(
        flank * (HALF_WIDTH + STRIP_WIDTH / 2 - 0.001),
        0.022,
        HALF_LENGTH / 2 + 0.01,
      );
      return strip;
    });
    this.root.add(this.#crossbar, this.#slot, this.#flare, this.#lamps, ...strips);
    this.root.rotation.y = seat * Math.PI;
  }

  /** 1 is a goal's worth. */
  flash(amount: number): void {
    this.#flash = Math.max(this.#flash, amount);
  }

  update(goals: number, { goalWidth, goalsToWin }: Tuning, elapsed: number): void {
    this.#flash *= Math.exp(-FLASH_DECAY * elapsed);
    this.#light.color.lerpColors(this.#colour, WHITE, Math.min(1, this.#flash));
    this.#flare.material.opacity = Math.min(1, this.#flash - 0.5);
    this.#flare.visible = this.#flare.material.opacity > 0;
    this.#slot.scale.x = goalWidth + 2 * POST_RADIUS;
    this.#crossbar.scale.x = goalWidth + 0.06;

    const pose = new Matrix4();
    const dark = new Color(PALETTE.ink);
    this.#lamps.count = 2 * goalsToWin;
    for (let i = 0; i < this.#lamps.count; i++) {
      const goal = i >> 1;
      const x = FLANKS[i % 2] * (HALF_WIDTH + 0.6 * RAIL_WIDTH);
      const z = HALF_LENGTH - 0.1 - LAMP_RUN * (goal + 0.5) / goalsToWin;
      this.#lamps.setMatrixAt(i, pose.makeTranslation(x, RAIL_HEIGHT + 0.001, z));
      this.#lamps.setColorAt(i, goal < goals ? this.#light.color : dark);
    }
    this.#lamps.instanceMatrix.needsUpdate = this.#lamps.instanceColor!.needsUpdate = true;
  }
}

export class Table {
  readonly root = new Group();
  /** By seat. */
  readonly halves = [new Half(0), new Half(1)];
  #rails: Mesh[];
  #goalWidth = 0;

  constructor() {
    const bed = new PlaneGeometry(2 * HALF_WIDTH, 2 * HALF_LENGTH).rotateX(-Math.PI / 2);
    const surface = new Mesh(bed, new MeshBasicMaterial({ map: paintSurface() }));
    const enamel = new MeshPhongMaterial({ color: PALETTE.cream, shininess: 60 });
    this.#rails = FLANKS.map(() => new Mesh(undefined, enamel));
    this.#rails[1].rotation.y = Math.PI;
    this.root.add(surface, cabinet(), ...this.#rails, ...this.halves.map((half) => half.root));
  }

  update(goals: readonly number[], tuning: Tuning, elapsed: number): void {
    this.halves.forEach((half, seat) => half.update(goals[seat], tuning, elapsed));
    if (tuning.goalWidth === this.#goalWidth) return;
    this.#goalWidth = tuning.goalWidth;
    this.#rails[0].geometry.dispose();
    this.#rails[0].geometry = this.#rails[1].geometry = railShape(tuning.goalWidth);
  }
}
