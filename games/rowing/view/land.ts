/** The banks: a faceted height field that meets the water where the boats meet the bank. */

import { createRandom, nextShare } from "fieldhouse/rules";
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  Triangle,
  Vector3,
} from "three";
import type { River } from "../rules/river.ts";
import type { Theme } from "./themes.ts";

/** In metres. */
const CELL = 5;
const TILE = 20 * CELL;
const LAND_DEPTH = 75;
const SHORE = { slope: 0.22, width: 6, sand: 0.55 };

/** Heights and distances at points of the scene, whose z is the rules' −y. */
export class Land {
  #corners = new Map<string, Vector3 | null>();

  constructor(private readonly river: River, private readonly theme: Theme) {}

  /** Metres from the nearest water; negative in the river. */
  inland(x: number, z: number): number {
    let nearest = Infinity;
    for (const section of this.river) {
      const [dx, dz] = [section.x - x, section.y + z];
      nearest = Math.min(nearest, Math.sqrt(dx * dx + dz * dz) - section.halfWidth);
    }
    return nearest;
  }

  height(x: number, z: number, inland = this.inland(x, z)): number {
    const { height, from, to } = this.theme.relief;
    const rolling = Math.sin(x / 23 + 2 * Math.sin(z / 31)) * Math.cos(z / 19 + Math.sin(x / 41));
    const climb = MathUtils.smoothstep(inland + 4 * rolling, from, to);
    return SHORE.slope * Math.min(inland, SHORE.width) + height * climb * (0.8 + 0.3 * rolling);
  }

  /** One mesh for each tile that the river comes near, so that those out of view are skipped. */
  createTiles(): Mesh[] {
    const material = new MeshLambertMaterial({ vertexColors: true });
    const span = (values: number[]) => {
      const first = Math.floor((Math.min(...values) - LAND_DEPTH) / TILE);
      const last = Math.floor((Math.max(...values) + LAND_DEPTH) / TILE);
      return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * TILE);
    };
    return span(this.river.map(({ x }) => x))
      .flatMap((x) => span(this.river.map(({ y }) => -y)).map((z) => this.#facetsFrom(x, z)))
      .filter((facets) => facets.length > 0)
      .map((facets) => new Mesh(this.#paint(facets), material));
  }

  #corner(x: number, z: number): Vector3 | null {
    const key = `${x} ${z}`;
    if (!this.#corners.has(key)) {
      const inland = this.inland(x, z);
      const shown = inland > -1.5 * CELL && inland < LAND_DEPTH;
      this.#corners.set(key, shown ? new Vector3(x, this.height(x, z, inland), z) : null);
    }
    return this.#corners.get(key)!;
  }

  #facetsFrom(left: number, top: number): Triangle[] {
    const facets: Triangle[] = [];
    for (let x = left; x < left + TILE; x += CELL) {
      for (let z = top; z < top + TILE; z += CELL) {
        const [a, b] = [this.#corner(x, z), this.#corner(x, z + CELL)];
        const [c, d] = [this.#corner(x + CELL, z + CELL), this.#corner(x + CELL, z)];
        if (a && b && c) facets.push(new Triangle(a, b, c));
        if (a && c && d) facets.push(new Triangle(a, c, d));
      }
    }
    return facets;
  }

  #paint(facets: Triangle[]): BufferGeometry {
    const { ground: { bands, cliff }, relief } = this.theme;
    const random = createRandom(facets.length);
    const [vector, colour, steep] = [new Vector3(), new Color(), new Color(cliff)];
    const colours = facets.flatMap((facet) => {
      const { y } = facet.getMidpoint(vector);
      const band = y < SHORE.sand ? 0 : 1 + Math.floor(y / relief.height * (bands.length - 1));
      colour.set(bands[Math.min(band, bands.length - 1)])
        .lerp(steep, 0.6 * (1 - MathUtils.smoothstep(facet.getNormal(vector).y, 0.6, 0.8)))
        .multiplyScalar(0.94 + 0.1 * nextShare(random));
      return [colour, colour, colour].flatMap((each) => each.toArray());
    });
    const geometry = new BufferGeometry().setFromPoints(facets.flatMap(({ a, b, c }) => [a, b, c]));
    geometry.setAttribute("color", new Float32BufferAttribute(colours, 3)).computeVertexNormals();
    return geometry;
  }
}
