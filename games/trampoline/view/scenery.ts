/** The painted scenery: the tent, the ring, and the house around the lanes. */

import { between, createRandom, pick, type Random } from "fieldhouse/rules";
import { COLOURS, paintTexture, PALETTE, type Pen, spread } from "fieldhouse/view";
import type { Texture } from "three";
import { VIEW } from "./framing.ts";

/** The heights of the paintings, in m, from the bottom of a lane's view. */
export const TENT_HEIGHT = 24;
export const RING_HEIGHT = 4;
export const HOUSE = { width: 34, height: VIEW.height };
const PIXELS_PER_METRE = 80;
const WINE = "#8f1d3a";
const SHADE = "#1a0a24";
const VELVET = ["#3a0a22", WINE, "#6b1430", "#3a0a22"];
const FLAGS = [PALETTE.amber, "#3cc4f0", PALETTE.cream, "#4fe0bd", "#ff6b4a"];

/** `paint` works in metres, from the middle of the bottom edge, with y up. */
function painting(
  width: number,
  height: number,
  detail: number,
  paint: (pen: Pen) => void,
): Texture {
  const scale = PIXELS_PER_METRE * detail;
  return paintTexture(width * scale, height * scale, (pen) => {
    pen.setTransform(scale, 0, 0, -scale, width * scale / 2, height * scale);
    paint(pen);
  });
}

function oval(pen: Pen, fill: Pen["fillStyle"], x: number, y: number, rx: number, ry = rx): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fill();
}

function shape(pen: Pen, fill: Pen["fillStyle"], path: string): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}

/** Lays a gradient over the whole width, between two heights. */
function wash(pen: Pen, from: number, to: number, ...colours: string[]): void {
  pen.fillStyle = spread(pen.createLinearGradient(0, from, 0, to), colours);
  pen.fillRect(-HOUSE.width, from, 2 * HOUSE.width, to - from);
}

function crowdRow(pen: Pen, random: Random, y: number, size: number, halfWidth: number): void {
  for (let x = -halfWidth; x < halfWidth + size; x += size * between(random, 2, 2.5)) {
    const top = y + size * between(random, 0.5, 1.1);
    oval(pen, pick(random, COLOURS).hex, x, top, size, size * 1.5);
    for (const way of [-0.36, 0.36]) {
      oval(pen, "#fff", x + way * size, top + size * 0.6, size * 0.28, size * 0.33);
      oval(pen, PALETTE.night, x + way * size, top + size * 0.72, size * 0.14);
    }
  }
}

/** A rope that sags from one side to the other, with `hang` called along it. */
function swag(
  pen: Pen,
  left: number,
  right: number,
  hang: (x: number, y: number, i: number) => void,
): void {
  const count = 14;
  const points = Array.from({ length: count + 1 }, (_, i) => {
    const share = i / count;
    return [VIEW.width * (share - 0.5), left + (right - left) * share - 3.6 * share * (1 - share)];
  });
  pen.strokeStyle = "#fff4dc70";
  pen.lineWidth = 0.03;
  pen.stroke(new Path2D(`M${points.join("L")}`));
  points.forEach(([x, y], i) => hang(x, y, i));
}

function canvasWalls(pen: Pen): void {
  const eaves = 9.4;
  for (let i = -14; i < 14; i++) {
    const [x, next] = [i * 0.8, (i + 1) * 0.8];
    shape(pen, i % 2 ? "#5d1838" : "#471434", `M${x} 0H${next}V${eaves + 1}H${x}z`);
  }
  wash(pen, 5, eaves + 1, `${SHADE}b0`, `${SHADE}00`, `${SHADE}a0`);
  for (let i = -14; i < 14; i++) {
    const [x, next] = [i - 0.5, i + 0.5];
    const roof = `M${x} ${eaves}A.5 .42 0 0 1 ${next} ${eaves}Q${next * 0.3} 14 0 22` +
      `Q${x * 0.3} 14 ${x} ${eaves}`;
    shape(pen, i % 2 ? "#b98a78" : WINE, roof);
    oval(pen, PALETTE.amber, x, eaves - 0.2, 0.07, 0.12);
  }
  wash(pen, eaves, 21, `${SHADE}00`, `${SHADE}90`, SHADE);
  wash(pen, 21, TENT_HEIGHT, SHADE, SHADE);
}

export function paintTent(): Texture {
  const random = createRandom(1);
  return painting(VIEW.width, TENT_HEIGHT, 1, (pen) => {
    canvasWalls(pen);
    for (let tier = 3; tier >= 0; tier--) {
      const y = 3.3 + tier * 0.62;
      crowdRow(pen, random, y, 0.23 - tier * 0.02, VIEW.width / 2);
      wash(pen, y - 1.6, y, "#241030", "#3a1740");
    }
    wash(pen, 0, 7.4, `${SHADE}70`, `${SHADE}70`, `${SHADE}98`, `${SHADE}90`, `${SHADE}00`);
    swag(pen, 13.2, 11.6, (x, y, i) => {
      shape(pen, FLAGS[i % FLAGS.length], `M${x - 0.2} ${y}h.4l-.2-.5z`);
    });
    swag(pen, 7.9, 8.7, (x, y) => {
      oval(pen, "#ffb62730", x, y - 0.08, 0.17);
      oval(pen, "#ffe9b0", x, y - 0.08, 0.065);
    });
  });
}

/** The sawdust and the kerb behind it. It is clear above them. */
export function paintRing(): Texture {
  const random = createRandom(2);
  return painting(VIEW.width, RING_HEIGHT, 1, (pen) => {
    oval(pen, PALETTE.amber, 0, 1.15, 7.2, 2.1);
    oval(pen, "#b3243f", 0, 1.03, 7.15, 2.1);
    for (let x = -3.6; x < 4; x += 0.9) {
      const y = 0.8 + 2.05 * Math.sqrt(1 - (x / 7.1) ** 2);
      shape(pen, PALETTE.cream, `M${x - 0.14} ${y}l.14 .17l.14-.17l-.14-.17z`);
    }
    oval(pen, "#70401f", 0, 0.55, 7, 2.05);
    oval(pen, PALETTE.maple, 0, 0.44, 6.9, 2.05);
    const points = Array.from({ length: 16 }, (_, i) => {
      const reach = i % 2 ? 0.42 : 1;
      return [3 * reach * Math.sin(i * Math.PI / 8), 1.3 + 0.8 * reach * Math.cos(i * Math.PI / 8)];
    });
    shape(pen, "#b3243f70", `M${points.join("L")}z`);
    for (let i = 0; i < 500; i++) {
      const [x, y] = [between(random, -4, 4), between(random, 0, 2.1)];
      oval(pen, i % 2 ? "#fff4dc40" : "#70401f40", x, y, 0.035, 0.014);
    }
    wash(pen, 0, 1.2, `${SHADE}c0`, `${SHADE}00`);
  });
}

/** Velvet curtains and the front rows, for whatever a screen has to spare. */
export function paintHouse(): Texture {
  const random = createRandom(3);
  const edge = HOUSE.width / 2;
  return painting(HOUSE.width, HOUSE.height, 0.6, (pen) => {
    for (let x = -edge; x < edge;) {
      const fold = between(random, 0.7, 1.5);
      pen.fillStyle = spread(pen.createLinearGradient(x, 0, x + fold, 0), VELVET);
      pen.fillRect(x - 0.02, 0, fold + 0.04, HOUSE.height);
      x += fold;
    }
    wash(pen, 0, HOUSE.height, `${SHADE}f8`, `${SHADE}a8`, `${SHADE}78`, `${SHADE}d8`);
    for (let x = -edge; x <= edge; x += edge / 4) {
      oval(pen, "#0006", x, HOUSE.height - 0.3, 2.5, 1.9);
      oval(pen, "#c98a24", x, HOUSE.height, 2.42, 1.85);
      [WINE, "#6b1430", WINE, "#6b1430"].forEach((colour, i) => {
        oval(pen, colour, x, HOUSE.height + 0.12, 2.38 - i * 0.25, 1.85 - i * 0.38);
      });
    }
    for (let row = 2; row >= 0; row--) {
      crowdRow(pen, random, row * 0.95 - 0.3, 0.62 - row * 0.09, edge);
      wash(pen, 0, 5, `${SHADE}90`, `${SHADE}70`, `${SHADE}00`);
    }
  });
}
