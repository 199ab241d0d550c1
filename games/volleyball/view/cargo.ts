import { model, PALETTE, part, slab } from "fieldhouse/view";
import { CylinderGeometry, Group, type Mesh, TorusGeometry, Vector2 } from "three";
import { BARREL_RADIUS, BUOY_RADIUS, buoyAt, ROPE_TOP } from "../rules/props.ts";
import type { State } from "../rules/state.ts";
import { lump } from "./scenery/look.ts";

/** Long enough to leave the top of an upright screen. */
const DRAWN_ROPE = 30;

function createBarrel(): Mesh {
  const body = new CylinderGeometry(BARREL_RADIUS, BARREL_RADIUS, 1.1, 14).rotateX(Math.PI / 2);
  const hoop = (z: number) =>
    part(new TorusGeometry(BARREL_RADIUS - 0.02, 0.045, 6, 16).translate(0, 0, z), PALETTE.slate);
  const seam = (x: number) => slab(0.03, 0.78, 0.02, "#5d3720").translate(x, -0.39, 0.55);
  const bung = lump(0.07, PALETTE.cream).translate(0, 0.22, 0.55);
  return model([
    part(body, "#a8683a"),
    ...[-0.5, 0, 0.55].map(hoop),
    seam(-0.14),
    seam(0.14),
    bung,
  ]);
}

/** The ship's barrels and its buoy. */
export class Cargo {
  readonly root = new Group();
  #barrels = [createBarrel(), createBarrel()];
  #buoy = model([
    lump(BUOY_RADIUS, "#2fa36b"),
    part(new TorusGeometry(BUOY_RADIUS - 0.04, 0.07, 6, 16).rotateX(Math.PI / 2), PALETTE.cream),
    slab(0.2, 0.2, 0.2, PALETTE.slate).translate(0, BUOY_RADIUS - 0.05, 0),
    slab(0.05, DRAWN_ROPE, 0.05, "#5d3720"),
  ]);

  constructor() {
    this.root.add(this.#buoy, ...this.#barrels);
  }

  update({ barrels }: State, tick: number): void {
    barrels.forEach(({ x, y }, i) => {
      this.#barrels[i].position.set(x, y, 0);
      this.#barrels[i].rotation.z = -x / BARREL_RADIUS;
    });
    const { x, y } = buoyAt(tick);
    this.#buoy.position.set(x, y, 0);
    this.#buoy.rotation.z = new Vector2(ROPE_TOP - y, x).angle();
  }
}
