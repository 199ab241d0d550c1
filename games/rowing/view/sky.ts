import { BackSide, Color, Mesh, ShaderMaterial, SphereGeometry, type Texture } from "three";
import type { Theme } from "./themes.ts";

// The view's translation is dropped, so the dome surrounds every camera of a split screen.
const vertexShader = /* glsl */ `
  varying vec3 ray;
  void main() {
    ray = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 zenith, haze, hills;
  uniform sampler2D noise;
  varying vec3 ray;
  void main() {
    vec3 way = normalize(ray);
    vec3 colour = mix(haze, zenith, smoothstep(0.0, 0.42, way.y));
    float cloud = texture2D(noise, way.xz / (way.y + 0.2) * 0.07).r;
    colour = mix(colour, mix(haze, vec3(1.0), 0.6),
      0.85 * smoothstep(0.6, 0.68, cloud) * smoothstep(0.04, 0.16, way.y));
    float ridge = 0.1 * texture2D(noise, normalize(way.xz) * 0.24).r - 0.008;
    float land = smoothstep(0.001, -0.001, way.y - ridge);
    gl_FragColor = vec4(mix(colour, mix(haze, hills, smoothstep(0.0, 0.05, way.y)), land), 1.0);
    #include <colorspace_fragment>
  }`;

/** The sky, its clouds and the far hills. */
export function createSky({ sky }: Theme, noise: Texture): Mesh {
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    side: BackSide,
    depthWrite: false,
    uniforms: {
      zenith: { value: new Color(sky.zenith) },
      haze: { value: new Color(sky.haze) },
      hills: { value: new Color(sky.hills) },
      noise: { value: noise },
    },
  });
  const dome = new Mesh(new SphereGeometry(10, 16, 8), material);
  dome.frustumCulled = false;
  // After the land and the water, so that only the pixels that they left are shaded.
  dome.renderOrder = 1;
  return dome;
}
