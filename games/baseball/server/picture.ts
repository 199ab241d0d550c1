/** Paints the inspector's polygons into a PNG, with no browser. */

import { clamp, lerp } from "fieldhouse/rules";
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { COLOURS, PICTURE, type Shape } from "../rules/inspection/blocks.ts";

const { width, height } = PICTURE;
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** Each row of a PNG starts with its filter, and 0 is none. */
const ROW_BYTES = 1 + width;
const EIGHT_BIT_PALETTE = [8, 3, 0, 0, 0];
const PALETTE: readonly string[] = Object.values(COLOURS);

function fill(pixels: Buffer, { colour, corners }: Shape): void {
  const index = PALETTE.indexOf(colour);
  const heights = corners.map(({ y }) => y);
  const last = Math.min(height - 1, Math.max(...heights));
  for (let row = Math.max(0, Math.floor(Math.min(...heights))); row <= last; row++) {
    const y = row + 0.5;
    const crossings = corners.flatMap((from, corner) => {
      const to = corners[(corner + 1) % corners.length];
      if (from.y <= y === to.y <= y) return [];
      return clamp(Math.round(lerp(from.x, to.x, (y - from.y) / (to.y - from.y))), 0, width);
    }).sort((a, b) => a - b);
    const start = row * ROW_BYTES + 1;
    for (let i = 0; i < crossings.length; i += 2) {
      pixels.fill(index, start + crossings[i], start + crossings[i + 1]);
    }
  }
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

export function paintPng(shapes: readonly Shape[]): Buffer {
  const pixels = Buffer.alloc(ROW_BYTES * height, PALETTE.indexOf(COLOURS.sky));
  for (let row = 0; row < height; row++) pixels[row * ROW_BYTES] = 0;
  for (const shape of shapes) fill(pixels, shape);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", word(width), word(height), Buffer.from(EIGHT_BIT_PALETTE)),
    chunk("PLTE", ...PALETTE.map((hex) => Buffer.from(hex.slice(1), "hex"))),
    chunk("IDAT", deflateSync(pixels)),
    chunk("IEND"),
  ]);
}
