/** The trampoline, its shadow on the sawdust, and the performer's. */

import { glowMaterial, model, PALETTE, part, SIDES } from "fieldhouse/view";
import {
  type BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  LatheGeometry,
  Mesh,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three";
import { BED_HEIGHT } from "../rules/lane.ts";
import type { Act } from "../rules/state.ts";
import { dipOf } from "./acrobat.ts";
import { chargeColour } from "./charge-marks.ts";

/** The model's half-width and half-depth, in m. It is stretched to the bed's width. */
const RADIUS = 1.15;
const DEPTH = 0.85;
/** The camera looks straight on, so the trampoline leans toward it to show its bed. */
const TILT = 0.38;
const PADS = 18;
/** How far a full charge draws the bed down, in m. */
const DRAW = 0.85;
const WHEEL_RADIUS = 0.17;

function rimParts(side: number): BufferGeometry[] {
  const arc = 2 * Math.PI / PADS;
  return Array.from({ length: PADS }, (_, pad) => {
    const shape = new TorusGeometry(RADIUS, 0.13, 8, 2, arc).rotateZ(pad * arc).rotateX(
      Math.PI / 2,
    );
    return part(shape.scale(1, 1, DEPTH / RADIUS), pad % 2 ? SIDES[side].hex : PALETTE.cream);
  });
}

/** A target of rings, 1 m deep: its height is scaled to the dip. */
function matParts(): BufferGeometry[] {
  const colours = [PALETTE.cream, PALETTE.slate, PALETTE.ink, PALETTE.slate, PALETTE.ink];
  return colours.map((colour, ring) => {
    const profile = [ring, ring + 1].map((edge) => {
      const share = edge / colours.length;
      return new Vector2(RADIUS * share, share ** 1.6 - 1);
    });
    return part(new LatheGeometry(profile, 24).scale(1, 1, DEPTH / RADIUS), colour);
  });
}

function createLeg(way: number): Group {
  const strut = new CylinderGeometry(0.055, 0.055, BED_HEIGHT - WHEEL_RADIUS, 8);
  const wheel = new CylinderGeometry(WHEEL_RADIUS, WHEEL_RADIUS, 0.12, 14).rotateX(Math.PI / 2);
  return new Group().add(model([
    part(
      strut.rotateZ(way * 0.14).translate(way * -0.08, (BED_HEIGHT + WHEEL_RADIUS) / 2, 0),
      "#dfe6ee",
    ),
    part(wheel.translate(0, WHEEL_RADIUS, 0.1), PALETTE.night),
    part(new SphereGeometry(0.08, 8, 6).translate(0, WHEEL_RADIUS, 0.16), PALETTE.amber),
  ]));
}

export class Rig {
  readonly group = new Group();
  #top = new Group();
  #mat = model(matParts());
  #legs = [-1, 1].map(createLeg);
  #shadows: Mesh[];

  constructor(side: number) {
    this.#mat.material.side = DoubleSide;
    this.#top.add(model(rimParts(side)), this.#mat);
    this.#top.position.y = BED_HEIGHT;
    const material = glowMaterial("#000000", 0.6);
    this.#shadows = [0, 1].map(() => new Mesh(new PlaneGeometry(), material));
    this.group.add(this.#top, ...this.#legs, ...this.#shadows);
  }

  update(act: Act, tick: number): void {
    const { bed, performer } = act;
    const top = this.#top;
    top.position.x = bed.x;
    top.scale.x = bed.width / 2 / RADIUS;
    top.rotation.set(TILT, 0, (bed.x - bed.target) * 0.04);
    this.#mat.scale.y = Math.max(0.06 + bed.charge * DRAW, dipOf(act, tick));
    this.#mat.material.emissive.copy(chargeColour(bed)).multiplyScalar(0.75 * bed.charge);
    this.#legs.forEach((leg, i) => leg.position.set(bed.x + (i - 0.5) * bed.width, 0, -0.3));

    const [ownShadow, performersShadow] = this.#shadows;
    ownShadow.position.set(bed.x, 0.02, -3);
    ownShadow.scale.set(bed.width * 1.5, 0.9, 1);
    const nearness = Math.max(0.35, 1 - performer.y / 16);
    performersShadow.position.set(performer.x, 0.02, -3);
    performersShadow.scale.set(2 * nearness, 0.7 * nearness, 1);
  }
}
