/** For a newcomer: dots along the rest of the flight, and a mark where it will come down. */

import { PALETTE, Stamps } from "fieldhouse/view";
import { CircleGeometry, MeshBasicMaterial } from "three";
import { forecast } from "../rules/forecast.ts";
import { LANDING_HEIGHT } from "../rules/lane.ts";
import type { Performer } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

const DOTS = 16;
const TICKS_BETWEEN_DOTS = 5;

export class FlightGuide {
  #dots = new Stamps(
    new CircleGeometry(1, 12),
    new MeshBasicMaterial({ color: PALETTE.cream, transparent: true, opacity: 0.65 }),
    DOTS,
  );
  readonly mesh = this.#dots.mesh;

  update(performer: Performer, tuning: Tuning, wanted: boolean): void {
    const dots = this.#dots;
    dots.clear();
    if (!wanted || performer.phase !== "flying") return;
    const path: [x: number, y: number][] = [];
    forecast(performer, LANDING_HEIGHT, tuning, ({ x, y }) => path.push([x, y]));
    // Counting back from the landing keeps each dot still as the performer moves.
    for (let i = path.length - 1; i >= 0; i -= TICKS_BETWEEN_DOTS) {
      dots.add(...path[i], -1.8, dots.count === 0 ? 0.2 : 0.075);
    }
  }
}
