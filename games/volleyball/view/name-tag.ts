import { DISPLAY_FONT, paintTexture, PALETTE, SIDES } from "fieldhouse/view";
import { Sprite, SpriteMaterial } from "three";

const WIDTH = 320;
const HEIGHT = 88;
const METRES_PER_PIXEL = 0.007;

/** A name under a pointer, by which each person in a room finds themselves on the screen. */
export function createNameTag(name: string, side: number): Sprite {
  const map = paintTexture(WIDTH, HEIGHT, (pen) => {
    const middle = WIDTH / 2;
    const pointer = new Path2D(`M${middle - 12} 22h24l-12 -15z`);
    pen.font = `46px ${DISPLAY_FONT}`;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.lineWidth = 10;
    pen.strokeStyle = PALETTE.night;
    pen.strokeText(name, middle, 68, WIDTH - 16);
    pen.stroke(pointer);
    pen.fillStyle = PALETTE.cream;
    pen.fillText(name, middle, 68, WIDTH - 16);
    pen.fillStyle = SIDES[side].hex;
    pen.fill(pointer);
  });
  const tag = new Sprite(new SpriteMaterial({ map, depthTest: false, toneMapped: false }));
  tag.scale.set(WIDTH * METRES_PER_PIXEL, HEIGHT * METRES_PER_PIXEL, 1);
  tag.center.y = 1;
  tag.renderOrder = 3;
  return tag;
}
