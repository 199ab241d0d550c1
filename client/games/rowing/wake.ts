import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  RepeatWrapping,
  type Texture,
} from "three";
import type { Afloat } from "../../../shared/games/rowing/state.ts";
import type { Point } from "../../../shared/sim/shapes.ts";
import { paintTexture } from "../../stage/painting.ts";
import { gridIndices } from "./grid.ts";

const RUNGS = 26;
const RUNG_SECONDS = 0.1;
/** In metres: where on the boat the wake starts, its half width there, and its texture's length. */
const BOW = 1.9;
const FIRST_HALF_WIDTH = 0.65;
const PATTERN_METRES = 7;
/** In m/s: how fast it spreads, and the speed through the water at which it is at its whitest. */
const SPREAD = 1.25;
const FULL_SPEED = 5;

interface Rung extends Point {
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

/** A ribbon of foam that a boat leaves on the water, which widens and fades. */
export class Wake {
  readonly mesh: Mesh;
  #rungs: Rung[] = [];
  #position = new BufferAttribute(new Float32Array(RUNGS * 2 * 3), 3);
  #colour = new BufferAttribute(new Float32Array(RUNGS * 2 * 4).fill(1), 4);
  #uv = new BufferAttribute(new Float32Array(RUNGS * 2 * 2), 2);

  constructor(map: Texture) {
    const geometry = new BufferGeometry().setIndex(gridIndices(RUNGS, 2))
      .setAttribute("position", this.#position)
      .setAttribute("color", this.#colour)
      .setAttribute("uv", this.#uv);
    const look = { map, vertexColors: true, transparent: true, depthWrite: false };
    const material = new MeshBasicMaterial({ ...look, side: DoubleSide, forceSinglePass: true });
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.#rungs = [];
  }

  update({ x, y, angle, vx, vy }: Afloat, flow: Point, elapsed: number): void {
    const rungs = this.#rungs;
    for (const rung of rungs) {
      rung.age += elapsed;
      rung.x += flow.x * elapsed;
      rung.y += flow.y * elapsed;
    }
    const speed = Math.hypot(vx - flow.x, vy - flow.y);
    const head = {
      x: x + BOW * Math.cos(angle),
      y: y + BOW * Math.sin(angle),
      angle,
      age: 0,
      foam: Math.min(1, speed / FULL_SPEED),
      travelled: (rungs[0]?.travelled ?? 0) + speed * elapsed,
    };
    // The newest rung rides with the bow until it is time to leave it behind.
    const riding = rungs.length > 1 && rungs[1].age < RUNG_SECONDS;
    rungs.splice(0, riding ? 1 : 0, head);
    rungs.length = Math.min(rungs.length, RUNGS);
    for (let i = 0; i < RUNGS; i++) this.#lay(i, rungs[i] ?? rungs.at(-1));
    this.#position.needsUpdate = this.#colour.needsUpdate = this.#uv.needsUpdate = true;
  }

  #lay(index: number, { x, y, angle, age, foam, travelled }: Rung): void {
    const halfWidth = FIRST_HALF_WIDTH + SPREAD * age;
    const left = Math.max(0, 1 - age / ((RUNGS - 2) * RUNG_SECONDS));
    for (const edge of [0, 1]) {
      const across = edge ? halfWidth : -halfWidth;
      const vertex = 2 * index + edge;
      this.#position.setXYZ(
        vertex,
        x - across * Math.sin(angle),
        0.02,
        -y - across * Math.cos(angle),
      );
      this.#colour.setW(vertex, foam * left);
      this.#uv.setXY(vertex, edge, travelled / PATTERN_METRES);
    }
  }
}
