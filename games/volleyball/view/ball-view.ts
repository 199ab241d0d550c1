/** The ball, its shadow, the ring where it will land, and for a learner the arc that leads there. */

import { paintTexture, PALETTE, Stamps } from "fieldhouse/view";
import {
  BackSide,
  CircleGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  RingGeometry,
  SphereGeometry,
  type Texture,
} from "three";
import { heatOf } from "../rules/ball.ts";
import type { Court } from "../rules/court.ts";
import { forecast } from "../rules/forecast.ts";
import type { VolleyFrame } from "./frame.ts";
import { Shadow } from "./shadow.ts";

const DOTS = 24;
const TICKS_PER_DOT = 5;
/** The ball starts to glow at this heat. */
export const WARM = 0.5;

function panels(): Texture {
  const colours = [PALETTE.amber, "#ffffff", "#3565d6", "#ffffff"];
  return paintTexture(256, 8, (pen) => {
    for (let panel = 0; panel < 8; panel++) {
      pen.fillStyle = colours[panel % colours.length];
      pen.fillRect(32 * panel, 0, 32, 8);
    }
  });
}

function ring(inner: number, outer: number, color: string, y: number): Mesh {
  const geometry = new RingGeometry(inner, outer, 28).rotateX(-Math.PI / 2).translate(0, y, 0);
  return new Mesh(geometry, new MeshBasicMaterial({ color }));
}

export class BallView {
  readonly root = new Group();
  /** Turned along the flight, so that speed can stretch the ball that spins within it. */
  #flight = new Group();
  #ball = new Mesh(
    new SphereGeometry(1, 20, 14).rotateX(1),
    new MeshLambertMaterial({ map: panels(), emissive: "#ff3000" }),
  );
  #shadow = new Shadow();
  #landing = new Group().add(
    ring(0.66, 1.06, PALETTE.night, 0.05),
    ring(0.74, 0.98, "#ffffff", 0.06),
  );
  #dots = new Stamps(
    new CircleGeometry(0.055, 8),
    new MeshBasicMaterial({ transparent: true, opacity: 0.75 }),
    DOTS,
  );
  #spin = 0;

  constructor() {
    const outline = new MeshBasicMaterial({ color: PALETTE.night, side: BackSide });
    this.#flight.add(this.#ball, new Mesh(new SphereGeometry(1.1, 20, 14), outline));
    this.root.add(this.#flight, this.#shadow.mesh, this.#landing, this.#dots.mesh);
  }

  /** Where the ring is; outside a rally, at the net. */
  get landingX(): number {
    return this.#landing.position.x;
  }

  update({ state, elapsed, guides }: VolleyFrame, court: Court): void {
    const { x, y, vx, vy, freeze } = state.ball;
    const heading = Math.atan2(vy, vx);
    const stretch = freeze > 0 ? 0.7 : 1 + Math.max(0, Math.hypot(vx, vy) - 10) / 35;
    const serving = state.phase === "serve";
    const radius = court.ballRadius * (serving ? Math.min(1, 0.1 + state.phaseTicks / 8) : 1);
    this.#flight.position.set(x, y, 0);
    this.#flight.rotation.z = heading;
    this.#flight.scale.set(radius * stretch, radius / Math.sqrt(stretch), radius);
    this.#spin -= (serving ? 2 : 1.4 * vx) * elapsed;
    this.#ball.rotation.z = this.#spin - heading;
    const glow = Math.max(0, heatOf(state, court) - WARM) / (1 - WARM);
    this.#ball.material.emissiveIntensity = glow;
    this.#ball.material.color.setScalar(1 - 0.8 * glow);
    this.#shadow.follow(x, y - radius, radius);

    const path = state.phase === "rally" ? forecast(state, court) : [];
    this.#landing.visible = path.length > 1;
    this.#landing.position.x = path.at(-1)?.x ?? 0;
    this.#landing.scale.setScalar(0.45 + Math.min(0.4, path.length / 200));
    // Counted back from the landing, the dots stay where they are as the ball eats them.
    this.#dots.clear();
    for (let i = path.length - 1; guides && i >= TICKS_PER_DOT - 1; i -= TICKS_PER_DOT) {
      this.#dots.add(path[i].x, path[i].y, -0.1);
    }
  }
}
