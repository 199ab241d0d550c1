import { CanvasTexture, SRGBColorSpace } from "three";

/** A texture painted in code, `width` by `height` pixels. */
export function paintTexture(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas.getContext("2d")!);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

/** White at the centre and clear at the rim: tint it for a glow or a soft shadow. */
export function glowTexture(): CanvasTexture {
  return paintTexture(64, 64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    fade.addColorStop(0, "#fff");
    fade.addColorStop(0.45, "#fff9");
    fade.addColorStop(1, "#fff0");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
}
