import { below, createRandom, nextShare, TAU } from "fieldhouse/rules";
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  RepeatWrapping,
} from "three";

const SIZE = 128;
const WAVES = 28;
const MOST_CYCLES = 9;

/** Soft blotches about a mean of one half. Whole numbers of waves each way make it tile. */
export function noiseTexture(): DataTexture {
  const random = createRandom(1);
  const cycles = () => below(random, 2 * MOST_CYCLES + 1) - MOST_CYCLES;
  const waves = Array.from({ length: WAVES }, () => [cycles(), cycles(), nextShare(random)]);
  const pixels = Uint8ClampedArray.from({ length: SIZE * SIZE }, (_, pixel) => {
    const [x, y] = [pixel % SIZE / SIZE, Math.floor(pixel / SIZE) / SIZE];
    let sum = 0;
    for (const [across, down, phase] of waves) {
      sum += Math.sin(TAU * (across * x + down * y + phase)) / (3 + Math.hypot(across, down));
    }
    return 128 + 90 * sum;
  });
  const texture = new DataTexture(new Uint8Array(pixels.buffer), SIZE, SIZE, RedFormat);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}
