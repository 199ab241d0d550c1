/** Stars, springs and cannonballs. Each has its own outline, so colour alone never tells them. */

import { TICK, ticksIn } from "fieldhouse/rules";
import { glowMaterial, model, PALETTE, part } from "fieldhouse/view";
import {
  type BufferGeometry,
  CatmullRomCurve3,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  MathUtils,
  Mesh,
  PlaneGeometry,
  Shape,
  SphereGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
} from "three";
import {
  hasProp,
  PROP_RADIUS,
  type PropKind,
  PROPS,
  WARNING_TICKS,
  waveTicks,
} from "../rules/props.ts";
import type { Act } from "../rules/state.ts";
import type { ShowFrame } from "./frame.ts";

export const PROP_COLOURS: Record<PropKind, string> = {
  star: "#ffd23f",
  spring: "#4fe0bd",
  cannonball: "#ff3b3b",
};
/** A wave stays hidden until its places have had time to come from the server. */
const HIDDEN_TICKS = ticksIn(0.25);
const LEAVING_TICKS = ticksIn(0.25);

function starParts(): BufferGeometry[] {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const reach = PROP_RADIUS * (i % 2 ? 0.42 : 0.9);
    return new Vector2(reach * Math.sin(i * Math.PI / 5), reach * Math.cos(i * Math.PI / 5));
  });
  const bevel = { depth: 0.02, bevelSize: 0.09, bevelThickness: 0.12, bevelSegments: 2 };
  return [part(new ExtrudeGeometry(new Shape(corners), bevel), PROP_COLOURS.star)];
}

/** It lies on its side, because it makes the trampoline wider. */
function springParts(): BufferGeometry[] {
  const coil = Array.from(
    { length: 33 },
    (_, i) =>
      new Vector3(0.28 * Math.cos(i * Math.PI / 4), i / 40 - 0.4, 0.28 * Math.sin(i * Math.PI / 4)),
  );
  const cap = (y: number) => new CylinderGeometry(0.36, 0.36, 0.1, 14).translate(0, y, 0);
  return [
    part(new TubeGeometry(new CatmullRomCurve3(coil), 64, 0.055, 6), PROP_COLOURS.spring),
    part(cap(-0.45), PALETTE.cream),
    part(cap(0.45), PALETTE.cream),
  ].map((piece) => piece.rotateZ(Math.PI / 2));
}

function cannonballParts(): BufferGeometry[] {
  const spike = () => new ConeGeometry(0.12, 0.26, 6).translate(0, PROP_RADIUS - 0.02, 0);
  return [
    part(new SphereGeometry(PROP_RADIUS - 0.08, 16, 12), "#2b3040"),
    ...Array.from({ length: 8 }, (_, i) => part(spike().rotateZ(i * Math.PI / 4), "#e8edf2")),
    ...[1, 2, 3].map((i) =>
      part(spike().rotateX(1).rotateZ(i * 2 * Math.PI / 3), PROP_COLOURS.cannonball)
    ),
  ];
}

const PARTS = { star: starParts, spring: springParts, cannonball: cannonballParts };

export class PropModels {
  readonly group = new Group();
  #props;

  constructor() {
    this.#props = PROPS.map(({ kind }) => {
      const body = model(PARTS[kind]());
      if (kind !== "cannonball") {
        body.material.emissive.set(PROP_COLOURS[kind]).multiplyScalar(0.25);
      }
      const opacity = kind === "cannonball" ? 0.9 : 0.4;
      const halo = new Mesh(new PlaneGeometry(2.1, 2.1), glowMaterial(PROP_COLOURS[kind], opacity));
      halo.position.z = -1;
      return { kind, body, holder: new Group().add(halo, body) };
    });
    this.group.add(...this.#props.map(({ holder }) => holder));
  }

  update(act: Act, { state, tick, tuning, reducedMotion }: ShowFrame): void {
    const age = tick - state.waveTick;
    const size = MathUtils.smoothstep(age, HIDDEN_TICKS, WARNING_TICKS) *
      MathUtils.smoothstep(waveTicks(tuning) - age, 0, LEAVING_TICKS);
    this.#props.forEach(({ kind, body, holder }, slot) => {
      holder.visible = size > 0 && hasProp(act, slot);
      if (!holder.visible) return;
      holder.position.set(state.props[slot].x, state.props[slot].y, -0.8);
      holder.scale.setScalar(size);
      const seconds = reducedMotion ? slot : tick * TICK + slot;
      if (kind === "cannonball") body.rotation.z = seconds * 0.8;
      else body.rotation.set(0, 0.6 * Math.sin(seconds * 2.4), 0.14 * Math.sin(seconds * 1.7));
    });
  }
}
