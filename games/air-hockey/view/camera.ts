/** Frames the whole table, as large as the screen and the HUD allow. */

import { Box2, MathUtils, type PerspectiveCamera, Vector2, Vector3 } from "three";
import { HALF_LENGTH, HALF_WIDTH } from "../rules/table.ts";
import { RAIL_HEIGHT, RAIL_WIDTH } from "./table.ts";

/** Angles are in degrees. A bearing of 0 is behind seat 0's goal, and 90 has it on the left. */
interface Viewpoint {
  bearing: number;
  elevation: number;
  fov: number;
  /** The shares of the screen's height that are left to the HUD. */
  top: number;
  bottom: number;
}

const SIDE_MARGIN = 0.015;
const FITTING_ROUNDS = 12;
/** Wider than this is a phone on its side, where the HUD takes more of the height. */
const PHONE_ASPECT = 1.95;

/** `ownSeat` is null when nobody here plays, or both do: then neither end is favoured. */
function viewpoint(ownSeat: number | null, aspect: number): Viewpoint {
  const bearing = ownSeat === 1 ? 180 : 0;
  if (aspect < 1) {
    return { bearing, elevation: ownSeat === null ? 88 : 68, fov: 40, top: 0.1, bottom: 0.07 };
  }
  const [top, bottom] = aspect > PHONE_ASPECT ? [0.15, 0.08] : [0.12, 0.07];
  if (ownSeat === null) {
    return { bearing: 90, elevation: 56, fov: 30, top: top + 0.12, bottom: 0.04 };
  }
  return { bearing, elevation: aspect > PHONE_ASPECT ? 41 : 43, fov: 38, top, bottom };
}

const CORNERS = [-1, 1].flatMap((x) =>
  [-1, 1].map((z) =>
    new Vector3(x * (HALF_WIDTH + RAIL_WIDTH), RAIL_HEIGHT, z * (HALF_LENGTH + RAIL_WIDTH))
  )
);

function tableOnScreen(camera: PerspectiveCamera): Box2 {
  camera.updateMatrixWorld();
  const points = CORNERS.map((corner) => corner.clone().project(camera));
  return new Box2().setFromPoints(points.map(({ x, y }) => new Vector2(x, y)));
}

export function frameTable(
  camera: PerspectiveCamera,
  ownSeat: number | null,
  aspect: number,
): void {
  const { bearing, elevation, fov, top, bottom } = viewpoint(ownSeat, aspect);
  Object.assign(camera, { aspect, fov });
  camera.clearViewOffset();
  const tilt = MathUtils.degToRad(90 - elevation);
  camera.position.setFromSphericalCoords(4, tilt, MathUtils.degToRad(bearing));
  camera.lookAt(0, 0, 0);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const { x, y } = tableOnScreen(camera).getSize(new Vector2());
    const overflow = Math.max(x / 2 / (1 - 2 * SIDE_MARGIN), y / 2 / (1 - top - bottom));
    camera.position.multiplyScalar(Math.sqrt(overflow));
  }
  const tooHigh = tableOnScreen(camera).getCenter(new Vector2()).y - (bottom - top);
  camera.setViewOffset(aspect, 1, 0, -tooHigh / 2, aspect, 1);
}
