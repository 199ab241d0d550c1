/** The sports hall around the table: a pool of light on a maple floor. */

import { between, createRandom } from "fieldhouse/rules";
import { createLights, paintTexture, PALETTE, type Pen } from "fieldhouse/view";
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { TABLE_HEIGHT } from "./table.ts";

/** The floor fades into the night at this radius, in m. */
const FLOOR_RADIUS = 3.2;
const PIXELS_PER_METRE = 220;
const PLANK = { width: 0.1, length: 0.9 };

function paintPlanks(pen: Pen): void {
  const grain = createRandom(1);
  for (let x = -FLOOR_RADIUS; x < FLOOR_RADIUS; x += PLANK.width) {
    const start = -FLOOR_RADIUS - between(grain, 0, PLANK.length);
    for (let y = start; y < FLOOR_RADIUS; y += PLANK.length) {
      pen.fillStyle = `hsl(${between(grain, 29, 34)} 58% ${between(grain, 50, 59)}%)`;
      pen.fillRect(x, y, PLANK.width - 0.003, PLANK.length - 0.003);
    }
  }
}

function paintFloor(pen: Pen): void {
  const everywhere = [-FLOOR_RADIUS, -FLOOR_RADIUS, 2 * FLOOR_RADIUS, 2 * FLOOR_RADIUS] as const;
  pen.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);
  pen.translate(FLOOR_RADIUS, FLOOR_RADIUS);
  pen.fillStyle = "#8a5a2b";
  pen.fillRect(...everywhere);
  paintPlanks(pen);

  pen.strokeStyle = `${PALETTE.cream}c0`;
  pen.lineWidth = 0.04;
  pen.beginPath();
  pen.arc(0, 0, 1.75, 0, 2 * Math.PI);
  pen.moveTo(-FLOOR_RADIUS, 0);
  pen.lineTo(FLOOR_RADIUS, 0);
  pen.stroke();

  const dusk = pen.createRadialGradient(0, 0, 0.6, 0, 0, FLOOR_RADIUS);
  dusk.addColorStop(0, `${PALETTE.night}20`);
  dusk.addColorStop(0.5, `${PALETTE.night}98`);
  dusk.addColorStop(1, PALETTE.night);
  pen.fillStyle = dusk;
  pen.fillRect(...everywhere);

  // The table's shadow, in faint layers for a soft edge.
  pen.fillStyle = "#050b1414";
  for (let spread = 0; spread < 0.4; spread += 0.02) {
    pen.beginPath();
    pen.roundRect(-0.4 - spread, -0.9 - spread, 0.8 + 2 * spread, 1.8 + 2 * spread, spread);
    pen.fill();
  }
}

export function createHall(): Group {
  const size = 2 * FLOOR_RADIUS;
  const map = paintTexture(size * PIXELS_PER_METRE, size * PIXELS_PER_METRE, paintFloor);
  // Untouched by tone mapping, the floor's edge is exactly the colour of the background.
  const floor = new Mesh(
    new PlaneGeometry(size, size).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ map, toneMapped: false }),
  );
  floor.position.y = -TABLE_HEIGHT;
  // Drawn after the table, the part that the table hides costs nothing.
  floor.renderOrder = 1;
  const lights = createLights({
    key: { colour: "#fff1d8", strength: 1.9, from: [0.8, 2, 0.3] },
    fill: { sky: "#dcecff", ground: "#5a4630", strength: 1.5 },
  });
  return new Group().add(floor, lights);
}
