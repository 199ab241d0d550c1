import { Color, PerspectiveCamera, Scene } from "three";
import {
  type Court,
  courtOf,
  halfWidthOf,
  type StageId,
} from "../../../shared/games/volleyball/court.ts";
import type { Input } from "../../../shared/games/volleyball/input.ts";
import type { State } from "../../../shared/games/volleyball/state.ts";
import type { Tuning } from "../../../shared/games/volleyball/tuning.ts";
import type { Speaker } from "../../audio/speaker.ts";
import { createLights } from "../../stage/lighting.ts";
import type { Cast, View } from "../contract.ts";
import { createArena, createNet, LOOKS, NET_MODEL_HEIGHT } from "./arena.ts";
import { Athlete } from "./athlete.ts";
import { BallView } from "./ball-view.ts";
import { Cargo } from "./cargo.ts";
import { Effects } from "./effects.ts";

const EYE = { height: 6.5, distance: 26 };
/** What must be in sight beyond the walls and below the floor, in m, and above it, in lob heights. */
const MARGIN = { side: 0.7, below: 2, above: 1.5 };
/** The share of any spare height that goes to the ground rather than the sky. */
const SPARE_BELOW = 0.4;

/** Frames the whole court. The lens is shifted rather than tilted, so that uprights stay upright. */
function aim(camera: PerspectiveCamera, aspect: number, court: Court, shake: number): void {
  const needed = MARGIN.below + MARGIN.above * court.lobHeight;
  const height = Math.max(needed, 2 * (court.halfWidth + MARGIN.side) / aspect);
  const bottom = -MARGIN.below - SPARE_BELOW * (height - needed) - EYE.height;
  const scale = camera.near / EYE.distance;
  const right = scale * height * aspect / 2;
  const { near, far, projectionMatrix } = camera;
  projectionMatrix.makePerspective(
    -right,
    right,
    scale * (bottom + height),
    scale * bottom,
    near,
    far,
  );
  const jolt = (): number => shake * (2 * Math.random() - 1);
  camera.position.set(jolt(), EYE.height + jolt(), EYE.distance);
}

export function createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning> {
  const stage = cast.setup.options.stage as StageId;
  const halfWidth = halfWidthOf(cast.setup);
  const look = LOOKS[stage](halfWidth);
  const athletes = cast.labels.map((_, seat) => new Athlete(cast, seat));
  const effects = new Effects(cast, athletes, look.dust, speaker);
  const ball = new BallView();
  const net = createNet();
  const cargo = stage === "ship" ? new Cargo() : null;
  const lights = createLights({
    key: { colour: "#fff6e6", strength: 1.6, from: [3, 6, 7] },
    fill: { sky: "#ffffff", ground: look.ground, strength: 1.9 },
  });

  const scene = new Scene();
  scene.background = new Color(look.sky[0]);
  scene.add(lights, createArena(look, halfWidth));
  scene.add(net, ball.root, effects.particles.mesh, ...athletes.map(({ root }) => root));
  if (cargo) scene.add(cargo.root);
  const camera = new PerspectiveCamera(undefined, undefined, 4, 60);
  let aspect = 1;

  return {
    scene,
    camera,
    resize(next) {
      aspect = next;
    },
    update(frame) {
      const { state, tick, elapsed, reducedMotion } = frame;
      const court = courtOf(cast.setup, frame.tuning);
      const { particles } = effects;
      look.update?.({ tick, elapsed, wind: state.wind, lively: !reducedMotion, particles });
      effects.update(frame, court);
      for (const athlete of athletes) athlete.update(frame, court);
      ball.update(frame, court);
      cargo?.update(state, tick);
      net.scale.y = court.netHeight / NET_MODEL_HEIGHT;
      aim(camera, aspect, court, reducedMotion ? 0 : effects.shake);
    },
  };
}
