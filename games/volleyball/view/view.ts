import { type Cast, createLights, type Speaker, type View } from "fieldhouse/view";
import { Color, PerspectiveCamera, Scene } from "three";
import { courtOf, halfWidthOf, type StageId } from "../rules/court.ts";
import type { Input } from "../rules/input.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { createArena, createNet, LOOKS, NET_MODEL_HEIGHT } from "./arena.ts";
import { Athlete } from "./athlete.ts";
import { BallView } from "./ball-view.ts";
import { Cargo } from "./cargo.ts";
import { Effects } from "./effects.ts";
import { CloseUp, type Extent, wholeCourt } from "./framing.ts";

const EYE = { height: 6.5, distance: 26 };

/** The lens is shifted rather than tilted, so that uprights stay upright. */
function aim(camera: PerspectiveCamera, { left, right, bottom, top }: Extent, shake: number): void {
  const { near, far, projectionMatrix } = camera;
  const scale = near / EYE.distance;
  const half = scale * (right - left) / 2;
  const [low, high] = [bottom, top].map((y) => scale * (y - EYE.height));
  projectionMatrix.makePerspective(-half, half, high, low, near, far);
  const jolt = (): number => shake * (2 * Math.random() - 1);
  camera.position.set((left + right) / 2 + jolt(), EYE.height + jolt(), EYE.distance);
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
  const closeUp = new CloseUp();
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
      const subjects = [state.ball, ...state.players].map(({ x }) => x);
      const extent = aspect < 1 && !reducedMotion
        ? closeUp.follow(court, aspect, subjects, ball.landingX, frame)
        : wholeCourt(court, aspect);
      aim(camera, extent, reducedMotion ? 0 : effects.shake);
    },
  };
}
