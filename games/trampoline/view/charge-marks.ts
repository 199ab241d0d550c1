/** The charge, where the eyes are: a ring round the performer, and a glow in which to let go. */

import { TICK } from "fieldhouse/rules";
import { paintTexture, PALETTE, type Pen } from "fieldhouse/view";
import {
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  type Vector2,
} from "three";
import { windowTicks } from "../rules/bed.ts";
import { BED_HEIGHT } from "../rules/lane.ts";
import type { Act, Bed } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

const CHARGING = new Color(PALETTE.amber);
const FULL = new Color("#fff27a");
const EXPOSED = new Color("#4fffc4");
const SEGMENTS = 48;
const INDICES_PER_SEGMENT = 6;

export function chargeColour({ charge, window }: Bed): Color {
  return window > 0 ? EXPOSED : charge === 1 ? FULL : CHARGING;
}

function overlay(opacity: number): MeshBasicMaterial {
  return new MeshBasicMaterial({ transparent: true, opacity, depthWrite: false });
}

function paintGlow(pen: Pen): void {
  const fade = pen.createLinearGradient(0, 0, 0, 128);
  fade.addColorStop(0, "#fff3");
  fade.addColorStop(0.85, "#fffc");
  fade.addColorStop(1, "#fff0");
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 128, 128);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, 128, 4);
  for (const y of [30, 62]) pen.fill(new Path2D(`M64 ${y}l22 18v10l-22-18l-22 18v-10z`));
}

export class ChargeMarks {
  readonly group = new Group();
  // Mirrored, so that it fills clockwise from the top.
  #arc = new Mesh(new RingGeometry(1.08, 1.3, SEGMENTS, 1, Math.PI / 2), overlay(1));
  #track = new Mesh(new RingGeometry(1.03, 1.35, SEGMENTS), overlay(0.55));
  #ring = new Group().add(this.#track, this.#arc);
  #glow = new Mesh(new PlaneGeometry().translate(0, 0.5, 0), overlay(1));

  constructor() {
    this.#arc.scale.x = -1;
    this.#arc.position.z = 0.1;
    this.#track.material.color.set(PALETTE.night);
    this.#glow.material.map = paintTexture(128, 128, paintGlow);
    this.group.add(this.#ring, this.#glow);
  }

  update({ bed, performer }: Act, place: Vector2, tuning: Tuning): void {
    this.group.visible = bed.charge > 0;
    if (!this.group.visible) return;
    const exposed = bed.window > 0;
    this.#ring.position.set(place.x, place.y + 0.1, -1.5);
    this.#ring.scale.setScalar(exposed ? 1.12 : 1);
    this.#arc.geometry.setDrawRange(0, Math.ceil(bed.charge * SEGMENTS) * INDICES_PER_SEGMENT);
    this.#arc.material.color.copy(chargeColour(bed));

    // The glow is as tall as the fall that the window has time for: feet inside it will launch.
    const ticks = exposed ? bed.window : windowTicks(tuning);
    this.#glow.position.set(bed.x, BED_HEIGHT, -2);
    this.#glow.scale.set(bed.width, ticks * TICK * tuning.fallSpeed * performer.pace, 1);
    this.#glow.material.color.copy(chargeColour(bed));
    this.#glow.material.opacity = exposed ? 1 : 0.2 + 0.4 * bed.charge;
  }
}
