/** The playing surface, painted once. */

import { DISPLAY_FONT, paintTexture, PALETTE, type Pen, SIDES } from "fieldhouse/view";
import type { CanvasTexture } from "three";
import { HALF_LENGTH, HALF_WIDTH } from "../rules/table.ts";

/** The pen works in mm from the centre spot, with seat 0's end downward. */
const WIDTH = HALF_WIDTH * 1000;
const LENGTH = HALF_LENGTH * 1000;
const AIR_HOLE_PITCH = 40;

function ring(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function paintBed(pen: Pen): void {
  const lamp = pen.createRadialGradient(0, 0, 100, 0, 0, 1200);
  lamp.addColorStop(0, "#22639a");
  lamp.addColorStop(1, "#10304f");
  pen.fillStyle = lamp;
  pen.fillRect(-WIDTH, -LENGTH, 2 * WIDTH, 2 * LENGTH);

  pen.fillStyle = "#07182b70";
  for (let x = AIR_HOLE_PITCH / 2 - WIDTH; x < WIDTH; x += AIR_HOLE_PITCH) {
    for (let y = AIR_HOLE_PITCH / 2 - LENGTH; y < LENGTH; y += AIR_HOLE_PITCH) {
      ring(pen, x, y, 2.6);
      pen.fill();
    }
  }
}

/** One seat's half, as that seat sees it. */
function paintHalf(pen: Pen, colour: string): void {
  const wash = pen.createRadialGradient(0, LENGTH, 60, 0, LENGTH, 300);
  wash.addColorStop(0, `${colour}b0`);
  wash.addColorStop(1, `${colour}48`);
  ring(pen, 0, LENGTH, 300);
  pen.fillStyle = wash;
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 9;
  pen.stroke();

  pen.strokeStyle = pen.fillStyle = `${PALETTE.cream}40`;
  pen.lineWidth = 5;
  for (const x of [-290, 290]) {
    ring(pen, x, 520, 90);
    pen.stroke();
    ring(pen, x, 520, 12);
    pen.fill();
  }

  pen.fillStyle = `${PALETTE.cream}90`;
  pen.font = `52px ${DISPLAY_FONT}`;
  pen.textAlign = "center";
  pen.fillText("FIELDHOUSE", 0, 62, 270);
}

function paintCentre(pen: Pen): void {
  pen.strokeStyle = `${PALETTE.cream}d0`;
  pen.lineWidth = 8;
  ring(pen, 0, 0, 175);
  pen.moveTo(-WIDTH, 0);
  pen.lineTo(WIDTH, 0);
  pen.stroke();
}

export function paintSurface(): CanvasTexture {
  return paintTexture(2 * WIDTH, 2 * LENGTH, (pen) => {
    pen.translate(WIDTH, LENGTH);
    paintBed(pen);
    for (const side of SIDES.slice(0, 2)) {
      paintHalf(pen, side.hex);
      pen.rotate(Math.PI);
    }
    paintCentre(pen);
    // The rails' shade is painted in, since no light casts a shadow.
    pen.shadowColor = pen.strokeStyle = "#020a14";
    pen.shadowBlur = 45;
    pen.lineWidth = 60;
    pen.strokeRect(-WIDTH - 30, -LENGTH - 30, 2 * WIDTH + 60, 2 * LENGTH + 60);
  });
}
