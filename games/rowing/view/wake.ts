import type { Point } from "fieldhouse/rules";
import { paintTexture, Ribbon, type Rung } from "fieldhouse/view";
import { Mesh, RepeatWrapping, type Texture } from "three";
import type { Afloat } from "../rules/state.ts";

const RUNGS = 26;
const RUNG_SECONDS = 0.1;
/** In metres: where on the boat the wake starts, its half width there, and its texture's length. */
const BOW = 1.9;
const FIRST_HALF_WIDTH = 0.65;
const PATTERN_METRES = 7;
/** In m/s: how fast it spreads, and the speed through the water at which it is at its whitest. */
const SPREAD = 1.25;
const FULL_SPEED = 5;

/** Where the bow has been. */
interface Patch extends Point {
  angle: number;
  age: number;
  foam: number;
  travelled: number;
}

/** Streaks of foam, thick along the two edges and churned down the middle. */
export function wakeTexture(): Texture {
  const texture = paintTexture(128, 128, (pen) => {
    for (let i = 0; i < 90; i++) {
      const lane = [11, 117, 64, 11, 117][i % 5];
      const x = lane + (lane === 64 ? 20 : 7) * Math.sin(i * 12.9);
      pen.fillStyle = lane === 64 ? "#ffffff80" : "#ffffffe0";
      for (const wrap of [-128, 0, 128]) {
        pen.beginPath();
        pen.ellipse(x, i * 37.3 % 128 + wrap, 1.5 + i % 3, 6 + i % 7, 0, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  });
  texture.wrapT = RepeatWrapping;
  return texture;
}

function rungOf({ x, y, angle, age, foam, travelled }: Patch): Rung {
  const halfWidth = FIRST_HALF_WIDTH + SPREAD * age;
  return {
    centre: { x, y: 0.02, z: -y },
    across: { x: -halfWidth * Math.sin(angle), y: 0, z: -halfWidth * Math.cos(angle) },
    opacity: foam * Math.max(0, 1 - age / ((RUNGS - 2) * RUNG_SECONDS)),
    along: travelled / PATTERN_METRES,
  };
}

/** A ribbon of foam that a boat leaves on the water, which widens and fades. */
export class Wake {
  readonly mesh: Mesh;
  #patches: Patch[] = [];
  #ribbon: Ribbon;

  constructor(map: Texture) {
    this.#ribbon = new Ribbon(RUNGS, map);
    this.mesh = this.#ribbon.mesh;
  }

  clear(): void {
    this.#patches = [];
  }

  update({ x, y, angle, vx, vy }: Afloat, flow: Point, elapsed: number): void {
    const patches = this.#patches;
    for (const patch of patches) {
      patch.age += elapsed;
      patch.x += flow.x * elapsed;
      patch.y += flow.y * elapsed;
    }
    const speed = Math.hypot(vx - flow.x, vy - flow.y);
    const head = {
      x: x + BOW * Math.cos(angle),
      y: y + BOW * Math.sin(angle),
      angle,
      age: 0,
      foam: Math.min(1, speed / FULL_SPEED),
      travelled: (patches[0]?.travelled ?? 0) + speed * elapsed,
    };
    // The newest patch rides with the bow until it is time to leave it behind.
    const riding = patches.length > 1 && patches[1].age < RUNG_SECONDS;
    patches.splice(0, riding ? 1 : 0, head);
    patches.length = Math.min(patches.length, RUNGS);
    this.#ribbon.lay(patches.map(rungOf));
  }
}
