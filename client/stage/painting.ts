import { CanvasTexture, type ColorRepresentation, MeshBasicMaterial, SRGBColorSpace } from "three";

export type Pen = CanvasRenderingContext2D;

/** A texture painted in code, `width` by `height` pixels. */
export function paintTexture(
  width: number,
  height: number,
  paint: (pen: Pen) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas.getContext("2d")!);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

/** `gradient`, with `colours` evenly spaced along it. */
export function spread(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

/** White at the centre and clear at the rim. */
function glowTexture(): CanvasTexture {
  return paintTexture(64, 64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    fade.addColorStop(0, "#fff");
    fade.addColorStop(0.45, "#fff9");
    fade.addColorStop(1, "#fff0");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
}

/** A soft disc on a square: a glow in a light colour, or a shadow in a dark one. */
export function glowMaterial(color: ColorRepresentation, opacity = 1): MeshBasicMaterial {
  const look = { color, opacity, transparent: true, depthWrite: false };
  return new MeshBasicMaterial({ map: glowTexture(), ...look });
}
