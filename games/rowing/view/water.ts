/** Water whose ripples travel with the current that the boats feel. */

import { gridIndices } from "fieldhouse/view";
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  ShaderMaterial,
  type Texture,
  UniformsLib,
  UniformsUtils,
} from "three";
import { flowAt, pointOn, type River } from "../rules/river.ts";
import type { Theme } from "./themes.ts";

const vertexShader = /* glsl */ `
  #include <fog_pars_vertex>
  attribute vec3 stream; // The current's x and z, and the metres to the shore.
  varying vec3 here, flow;
  void main() {
    here = position;
    flow = stream;
    vec4 mvPosition = viewMatrix * vec4(position, 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

// Two copies of the ripples slide with the flow, and each starts again while it is faded out.
const fragmentShader = /* glsl */ `
  #include <fog_pars_fragment>
  uniform vec3 deep, shallow, sky;
  uniform float seconds, current;
  uniform sampler2D noise;
  varying vec3 here, flow;
  const float CYCLE = 3.0;
  float ripples(float phase, float shift) {
    return texture2D(noise, (here.xz - flow.xy * current * CYCLE * (phase - 0.5)) / 15.0 + shift).r;
  }
  void main() {
    float phase = fract(seconds / CYCLE);
    float share = abs(2.0 * phase - 1.0);
    float wave = mix(ripples(phase, 0.0), ripples(fract(phase + 0.5), 0.37), share) - 0.5;
    wave /= length(vec2(share, 1.0 - share));
    float swell = texture2D(noise, here.zx / 47.0 + seconds * 0.008).r - 0.5;

    vec3 colour = mix(shallow, deep, smoothstep(0.0, 8.0, flow.z + 5.0 * swell));
    colour *= 1.0 + 0.5 * swell + 0.25 * wave;
    float grazing = 1.0 - normalize(cameraPosition - here).y;
    colour = mix(colour, sky, 0.5 * pow(grazing, 9.0));
    float crest = wave + 0.7 * swell;
    colour = mix(colour, shallow, 0.45 * smoothstep(0.045, 0.015, abs(crest - 0.1)));
    float rapids = 0.45 * smoothstep(0.7, 2.2, length(flow.xy) * current);
    float foam = max(
      smoothstep(0.03, 0.01, abs(wave + 0.12)) * smoothstep(0.0, 0.25, swell + rapids - 0.2),
      smoothstep(0.9, 0.7, flow.z + 2.2 * wave) * 0.85);
    gl_FragColor = vec4(mix(colour, vec3(0.92, 0.98, 1.0), foam), 1.0);
    #include <colorspace_fragment>
    #include <fog_fragment>
  }`;

/** Where vertices stand across the river, in half widths. The outer ones are under the banks. */
const COLUMNS = [1.5, 1, 0.5, 0, -0.5, -1, -1.5];
/** Further than anyone can row in a practice, in metres, and how finely that is cut up. */
const LAKE_REACH = 14_000;
const LAKE_LINES = 29;

function surface(vertices: number[][], columns: number): BufferGeometry {
  const attribute = (from: number) =>
    new Float32BufferAttribute(vertices.flatMap((vertex) => vertex.slice(from, from + 3)), 3);
  return new BufferGeometry()
    .setAttribute("position", attribute(0))
    .setAttribute("stream", attribute(3))
    .setIndex(gridIndices(vertices.length / columns, columns).reverse());
}

function riverSurface(river: River): BufferGeometry {
  const vertices = river.flatMap((section) =>
    COLUMNS.map((share) => {
      const across = share * section.halfWidth;
      const { x, y } = pointOn(section, across);
      const flow = flowAt(section, across);
      return [x, 0, -y, flow.x, -flow.y, section.halfWidth - Math.abs(across)];
    })
  );
  return surface(vertices, COLUMNS.length);
}

function lakeSurface(): BufferGeometry {
  const lines = Array.from(
    { length: LAKE_LINES },
    (_, line) => LAKE_REACH * (2 * line / (LAKE_LINES - 1) - 1),
  );
  return surface(lines.flatMap((x) => lines.map((z) => [x, 0, z, 0.1, 0.15, 7])), LAKE_LINES);
}

export class Water {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;

  /** With no river, it is open water. */
  constructor(river: River | null, { water, sky }: Theme, noise: Texture) {
    const uniforms = {
      ...UniformsUtils.clone(UniformsLib.fog),
      deep: { value: new Color(water.deep) },
      shallow: { value: new Color(water.shallow) },
      sky: { value: new Color(sky.haze).lerp(new Color(sky.zenith), 0.35) },
      noise: { value: noise },
      seconds: { value: 0 },
      current: { value: 1 },
    };
    const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, fog: true });
    this.mesh = new Mesh(river ? riverSurface(river) : lakeSurface(), material);
  }

  update(seconds: number, current: number): void {
    this.mesh.material.uniforms.seconds.value = seconds;
    this.mesh.material.uniforms.current.value = current;
  }
}
