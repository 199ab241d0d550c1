/** All that is behind the performer, and all the light on it, in one draw call. */

import { Color, Mesh, PlaneGeometry, ShaderMaterial, type Texture, Vector2, Vector3 } from "three";
import { beamAt, LIGHT_COLOURS } from "./club-lights.ts";
import { VIEW } from "./framing.ts";
import { RING_HEIGHT, TENT_HEIGHT } from "./scenery.ts";

export interface Paintings {
  tent: Texture;
  ring: Texture;
}

/** Places are in m, from the middle of the bottom of the lane's view. */
export interface Lighting {
  spot: Vector2;
  scroll: number;
  /** The dance height. The club can be glimpsed above it. */
  line: number;
  /** 0 is the circus and 1 the club. */
  club: number;
  /** 1 while the act is on; the house dims after a fall. */
  house: number;
}

const vertexShader = `
  varying vec2 place;
  void main() {
    place = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D tent, ring;
  uniform vec2 spot, drift;
  uniform float scroll, line, club, house;
  uniform vec3 tints[LIGHTS];
  uniform vec3 beams[LIGHTS]; // The direction, then the level.
  varying vec2 place;

  const float PARALLAX = 0.35;
  const float SPOT_RADIUS = 1.9;
  const vec2 SPOT_LAMP = vec2(-2.0, 21.0);
  const vec3 WARM = vec3(1.0, 0.78, 0.46);

  vec3 circus() {
    float across = place.x / WIDTH + 0.5;
    vec3 paint = texture2D(tent, vec2(across, (place.y + scroll * PARALLAX) / TENT_HEIGHT)).rgb;
    vec4 ground = texture2D(ring, vec2(across, (place.y + scroll) / RING_HEIGHT));
    paint = mix(paint, ground.rgb, ground.a);

    float pool = 1.0 - smoothstep(SPOT_RADIUS - 0.12, SPOT_RADIUS + 0.06, distance(place, spot));
    vec2 ray = spot - SPOT_LAMP;
    float along = dot(place - SPOT_LAMP, ray) / dot(ray, ray);
    float aside = distance(place, SPOT_LAMP + ray * along) / (SPOT_RADIUS * along);
    float cone = (1.0 - smoothstep(0.85, 1.0, aside)) * (1.0 - smoothstep(0.8, 1.0, along));
    float ambient = house * (0.62 - 0.016 * place.x * place.x + 0.2 * ground.a);
    return paint * (ambient + WARM * (1.5 * pool + 0.35 * cone)) + WARM * (0.2 * pool + 0.035 * cone);
  }

  vec3 nightclub() {
    vec3 light = vec3(0.0);
    vec3 lenses = vec3(0.0);
    for (int i = 0; i < LIGHTS; i++) {
      vec2 from = place - vec2((float(i) - 2.0) * 1.5, 1.5);
      float along = dot(from, beams[i].xy);
      float aside = abs(from.x * beams[i].y - from.y * beams[i].x) / (0.2 + 0.085 * max(along, 0.0));
      float beam = (1.0 - smoothstep(0.7, 1.0, aside)) * smoothstep(-0.1, 0.2, along);
      light += tints[i] * beams[i].z * beam / (1.0 + 0.09 * abs(along));
      lenses += (tints[i] + 0.3) * (0.4 + beams[i].z) * 0.035 / (0.02 + dot(from, from));
    }
    vec2 wall = place * 2.0;
    float stud = 1.0 - smoothstep(0.1, 0.17, length(fract(wall) - 0.5));
    vec2 swirl = vec2(place.x + drift.x + 0.02 * place.y * place.y, place.y + drift.y + 0.3 * place.x);
    float glint = 1.0 - smoothstep(0.03, 0.06, length(fract(swirl * 0.55) - 0.5));
    float halo = 1.0 - smoothstep(0.5, 4.6, distance(place, spot));
    vec3 room = vec3(0.012, 0.005, 0.045) + vec3(0.13, 0.06, 0.3) * halo * club;
    return room * (1.0 + 1.5 * stud) + light * (0.6 + 0.8 * stud) + lenses + glint * 0.22;
  }

  void main() {
    float above = place.y + scroll - line;
    float clubShare = max(club, 0.9 * house * smoothstep(-0.1, 0.5, above));
    vec3 colour = circus();
    if (clubShare > 0.004) colour = mix(colour, nightclub(), clubShare);
    vec3 neon = mix(tints[0], tints[3], place.x / WIDTH + 0.5);
    colour += house * (neon + 0.15) * 0.004 / (0.003 + above * above);
    gl_FragColor = vec4(colour, 1.0);
    #include <colorspace_fragment>
  }`;

/** How fast the mirror ball's glints cross the wall, in m a tick. */
const GLINT_SPEED = 0.012;

export class Backdrop {
  readonly mesh: Mesh;
  /** The club's lights together, as they fall on the dancer. */
  readonly glow = new Color();
  #uniforms;

  constructor({ tent, ring }: Paintings) {
    this.#uniforms = {
      tent: { value: tent },
      ring: { value: ring },
      spot: { value: new Vector2() },
      scroll: { value: 0 },
      line: { value: 0 },
      club: { value: 0 },
      house: { value: 1 },
      drift: { value: new Vector2() },
      tints: { value: LIGHT_COLOURS.map((hex) => new Color(hex)) },
      beams: { value: LIGHT_COLOURS.map(() => new Vector3()) },
    };
    const defines = {
      LIGHTS: LIGHT_COLOURS.length,
      WIDTH: VIEW.width.toFixed(1),
      TENT_HEIGHT: TENT_HEIGHT.toFixed(1),
      RING_HEIGHT: RING_HEIGHT.toFixed(1),
    };
    this.mesh = new Mesh(
      new PlaneGeometry(VIEW.width, VIEW.height).translate(0, VIEW.height / 2, 0),
      new ShaderMaterial({ uniforms: this.#uniforms, defines, vertexShader, fragmentShader }),
    );
  }

  update(lighting: Lighting, tick: number, reducedMotion: boolean): void {
    const uniforms = this.#uniforms;
    uniforms.spot.value.copy(lighting.spot);
    for (const name of ["scroll", "line", "club", "house"] as const) {
      uniforms[name].value = lighting[name];
    }
    if (!reducedMotion) uniforms.drift.value.set(tick * GLINT_SPEED, lighting.scroll / 2);
    let brightest = 0;
    this.glow.setScalar(0);
    uniforms.beams.value.forEach((beam, light) => {
      const { level, lean } = beamAt(light, tick, reducedMotion);
      beam.set(Math.sin(lean), Math.cos(lean), level);
      const weight = level ** 3;
      brightest += weight;
      this.glow.lerp(uniforms.tints.value[light], weight / brightest);
    });
  }
}
