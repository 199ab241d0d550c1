/** For a newcomer: dots along the rest of the flight, and a mark where it will come down. */

import { CircleGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from "three";
import { forecast } from "../../../shared/games/trampoline/forecast.ts";
import { LANDING_HEIGHT } from "../../../shared/games/trampoline/lane.ts";
import type { Performer } from "../../../shared/games/trampoline/state.ts";
import type { Tuning } from "../../../shared/games/trampoline/tuning.ts";
import { PALETTE } from "../../stage/palette.ts";

const DOTS = 16;
const TICKS_BETWEEN_DOTS = 5;
const matrix = new Matrix4();

export class FlightGuide {
  readonly mesh = new InstancedMesh(
    new CircleGeometry(1, 12),
    new MeshBasicMaterial({ color: PALETTE.cream, transparent: true, opacity: 0.65 }),
    DOTS,
  );

  constructor() {
    this.mesh.frustumCulled = false;
  }

  update(performer: Performer, tuning: Tuning, wanted: boolean): void {
    const { mesh } = this;
    mesh.count = 0;
    if (!wanted || performer.phase !== "flying") return;
    const path: [x: number, y: number][] = [];
    forecast(performer, LANDING_HEIGHT, tuning, ({ x, y }) => path.push([x, y]));
    // Counting back from the landing keeps each dot still as the performer moves.
    for (let i = path.length - 1; i >= 0 && mesh.count < DOTS; i -= TICKS_BETWEEN_DOTS) {
      const size = mesh.count === 0 ? 0.2 : 0.075;
      matrix.makeScale(size, size, 1).setPosition(path[i][0], path[i][1], -1.8);
      mesh.setMatrixAt(mesh.count++, matrix);
    }
    mesh.instanceMatrix.needsUpdate = true;
  }
}
