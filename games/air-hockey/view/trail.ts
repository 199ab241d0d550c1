import type { Point } from "fieldhouse/rules";
import { Ribbon } from "fieldhouse/view";
import { Color } from "three";
import { DECAL_HEIGHT } from "./decal.ts";

const LIFE_TICKS = 18;
/** Points are at least half a tick apart, however fast the display is. */
const MAX_POINTS = 2 * LIFE_TICKS + 2;
/** A short leg has no direction to speak of. In m. */
const SHORTEST_LEG = 1e-4;

/** A ribbon that tapers and fades behind the puck. It ages by ticks, and so stands still in a pause. */
export class Trail {
  #ribbon = new Ribbon(MAX_POINTS);
  readonly mesh = this.#ribbon.mesh;
  #points: (Point & { tick: number; colour: Color })[] = [];

  clear(): void {
    this.#points = [];
  }

  extend({ x, y }: Point, tick: number, colour: string): void {
    const points = this.#points;
    if (points.length > 1 && points[0].tick - points[1].tick < 0.5) points.shift();
    points.unshift({ x, y, tick, colour: new Color(colour) });
  }

  draw(tick: number, halfWidth: number): void {
    const points = this.#points = this.#points
      .filter((point) => tick - point.tick < LIFE_TICKS).slice(0, MAX_POINTS);
    this.#ribbon.lay(points.map(({ x, y, colour, tick: born }, i) => {
      const life = 1 - (tick - born) / LIFE_TICKS;
      const [newer, older] = [points[i - 1] ?? points[i], points[i + 1] ?? points[i]];
      const [alongX, alongY] = [newer.x - older.x, newer.y - older.y];
      const spread = halfWidth * life / Math.max(Math.hypot(alongX, alongY), SHORTEST_LEG);
      const across = { x: -alongY * spread, y: 0, z: -alongX * spread };
      return { centre: { x, y: DECAL_HEIGHT, z: -y }, across, colour, opacity: 0.85 * life };
    }));
  }
}
