/** The mallets and the puck. Each is modelled with a radius of 1, and scaled by the tuning. */

import { TICK } from "fieldhouse/rules";
import { PALETTE, SIDES } from "fieldhouse/view";
import {
  CircleGeometry,
  Group,
  LatheGeometry,
  MathUtils,
  Mesh,
  MeshPhongMaterial,
  RingGeometry,
  Vector2,
} from "three";
import { strengthAfter } from "../rules/strike.ts";
import { isShooting, type Mallet, type State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { type Decal, decal, glow, place } from "./decal.ts";

type Profile = readonly (readonly [radius: number, height: number])[];

const MALLET_BASE: Profile = [
  [0.96, 0],
  [1, 0.08],
  [1, 0.34],
  [0.94, 0.44],
  [0.82, 0.44],
  [0.74, 0.3],
  [0.5, 0.26],
  [0.36, 0.42],
  [0.33, 0.7],
];
const MALLET_KNOB: Profile = [[0.33, 0.66], [0.46, 0.8], [0.5, 0.98], [0.45, 1.14], [0.34, 1.22], [
  0,
  1.22,
]];
const PUCK: Profile = [[0.94, 0], [1, 0.07], [1, 0.25], [0.93, 0.32], [0.7, 0.32], [0.62, 0.24], [
  0,
  0.24,
]];
const DIAL_STEPS = 48;
/** The puck shows the time that is left on its side for this long, in s. */
export const WARNING_SECONDS = 3;
const DROP = { seconds: 0.25, height: 0.2 };
const VANISH_SECONDS = 0.25;

function turned(profile: Profile, color: string, glowing = 0): Mesh {
  const shape = new LatheGeometry(profile.map(([x, y]) => new Vector2(x, y)), 28);
  const look = {
    color,
    emissive: color,
    emissiveIntensity: glowing,
    shininess: 90,
    specular: "#666",
  };
  return new Mesh(shape, new MeshPhongMaterial(look));
}

function underlay(mesh: Decal): Decal {
  mesh.position.y = 0.04;
  return mesh;
}

function createDial(color: string): Decal {
  return underlay(decal(new RingGeometry(1.25, 1.5, DIAL_STEPS, 1, Math.PI / 2), { color }));
}

function setDial(dial: Decal, share: number): void {
  const cornersPerStep = 6;
  dial.visible = share > 0;
  dial.geometry.setDrawRange(0, cornersPerStep * Math.ceil(share * DIAL_STEPS));
}

export class MalletModel {
  readonly root = new Group();
  #strength = createDial(PALETTE.cream);
  #halo: Decal;

  constructor(seat: number) {
    const { hex } = SIDES[seat];
    // Each side's own mark, a disc or a triangle, tells the mallets apart without colour.
    const mark = decal(
      new CircleGeometry(seat === 0 ? 0.22 : 0.32, seat === 0 ? 16 : 3, -Math.PI / 2),
      {
        color: PALETTE.cream,
      },
    );
    mark.position.y = 1.24;
    this.#halo = underlay(glow(2.6, hex, 0));
    this.root.add(underlay(glow(1.6, "#000000", 0.8)), this.#halo, this.#strength, mark);
    this.root.add(turned(MALLET_BASE, hex, 0.15), turned(MALLET_KNOB, hex, 0.3));
  }

  update(mallet: Mallet, tuning: Tuning, elapsed: number): void {
    place(this.root, mallet);
    this.root.scale.setScalar(tuning.malletRadius);
    setDial(this.#strength, strengthAfter(mallet, mallet.shotTicks * TICK, tuning));
    const { material } = this.#halo;
    material.opacity = isShooting(mallet) ? 0.7 : MathUtils.damp(material.opacity, 0, 10, elapsed);
  }
}

/** How long the puck may still stay on its side, in s. */
export function secondsLeft({ phase, clock }: State, tuning: Tuning): number {
  return phase === "play" ? tuning.sideSeconds - clock * TICK : Infinity;
}

export class PuckModel {
  readonly root = new Group();
  #timer = createDial(PALETTE.cream);

  constructor() {
    this.root.add(underlay(glow(2.3, PALETTE.amber, 0.45)), this.#timer);
    const inlay = decal(new RingGeometry(0.45, 0.68, 24), { color: PALETTE.cream });
    inlay.position.y = 0.33;
    this.root.add(turned(PUCK, PALETTE.amber, 0.3), inlay);
  }

  update(state: State, tuning: Tuning): void {
    const seconds = state.clock * TICK;
    const inPlay = state.phase === "play";
    const falling = inPlay && state.touch === "none" ? Math.min(1, seconds / DROP.seconds) : 1;
    const size = inPlay ? 1 : 1 - seconds / VANISH_SECONDS;
    place(this.root, state.puck, DROP.height * (1 - falling * falling));
    this.root.visible = size > 0 && state.phase !== "over";
    this.root.scale.setScalar(tuning.puckRadius * size);
    const left = secondsLeft(state, tuning);
    setDial(this.#timer, left < WARNING_SECONDS ? left / WARNING_SECONDS : 0);
  }
}
