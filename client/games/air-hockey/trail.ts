import { BufferAttribute, BufferGeometry, Color, DoubleSide, Mesh } from "three";
import type { Spot } from "../../../shared/games/air-hockey/stance.ts";
import { DECAL_HEIGHT, decalMaterial } from "./decal.ts";

const LIFE_TICKS = 18;
/** Points are at least half a tick apart, however fast the display is. */
const MAX_POINTS = 2 * LIFE_TICKS + 2;
/** A short leg has no direction to speak of. In m. */
const SHORTEST_LEG = 1e-4;

/** A ribbon that tapers and fades behind the puck. It ages by ticks, and so stands still in a pause. */
export class Trail {
  readonly mesh: Mesh;
  #points: (Spot & { tick: number; colour: Color })[] = [];
  #positions = new BufferAttribute(new Float32Array(MAX_POINTS * 2 * 3), 3);
  #colours = new BufferAttribute(new Float32Array(MAX_POINTS * 2 * 4), 4);

  constructor() {
    const legs = Array.from({ length: MAX_POINTS - 1 }, (_, leg) => 2 * leg);
    const geometry = new BufferGeometry()
      .setAttribute("position", this.#positions)
      .setAttribute("color", this.#colours)
      .setIndex(legs.flatMap((i) => [i, i + 1, i + 2, i + 2, i + 1, i + 3]));
    const look = { vertexColors: true, side: DoubleSide, forceSinglePass: true };
    this.mesh = new Mesh(geometry, decalMaterial(look));
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.#points = [];
  }

  extend({ x, y }: Spot, tick: number, colour: string): void {
    const points = this.#points;
    if (points.length > 1 && points[0].tick - points[1].tick < 0.5) points.shift();
    points.unshift({ x, y, tick, colour: new Color(colour) });
  }

  draw(tick: number, halfWidth: number): void {
    const points = this.#points = this.#points
      .filter((point) => tick - point.tick < LIFE_TICKS).slice(0, MAX_POINTS);
    points.forEach(({ x, y, colour: { r, g, b }, tick: born }, i) => {
      const life = 1 - (tick - born) / LIFE_TICKS;
      const [newer, older] = [points[i - 1] ?? points[i], points[i + 1] ?? points[i]];
      const [alongX, alongY] = [newer.x - older.x, newer.y - older.y];
      const spread = halfWidth * life / Math.max(Math.hypot(alongX, alongY), SHORTEST_LEG);
      for (const edge of [0, 1]) {
        const out = edge ? spread : -spread;
        this.#positions.setXYZ(2 * i + edge, x - alongY * out, DECAL_HEIGHT, -y - alongX * out);
        this.#colours.setXYZW(2 * i + edge, r, g, b, 0.85 * life);
      }
    });
    this.mesh.geometry.setDrawRange(0, 6 * Math.max(0, points.length - 1));
    this.#positions.needsUpdate = this.#colours.needsUpdate = true;
  }
}
