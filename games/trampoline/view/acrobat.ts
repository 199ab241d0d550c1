/** The performer, and their shadow on the backdrop. */

import { ticksIn } from "fieldhouse/rules";
import { type Character, easeShare, Figure } from "fieldhouse/view";
import {
  type Color,
  Group,
  LessDepth,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector2,
  Vector3,
} from "three";
import { isOverBed, SINK_TICKS } from "../rules/bounce.ts";
import { DIRECTIONS } from "../rules/directions.ts";
import { PERFORMER_RADIUS } from "../rules/lane.ts";
import type { Act } from "../rules/state.ts";
import { BEAT_TICKS } from "./club-lights.ts";
import type { ShowFrame } from "./frame.ts";
import { DANCE_POSES, type Pose, POSES } from "./poses.ts";

const SIZE = 1.35;
/** A dancer comes this much nearer, and keeps this share of the way in from the walls. */
const CLOSE_UP = 0.85;
const CENTRING = 0.48;
/** The shadow is further away, so it misses this share of the performer's movement. */
const SHADOW_LAG = new Vector2(0.2, 0.06);
/** Where in the picture the performer hides their own shadow, in m. */
const SHADOW_PIVOT = new Vector2(2.6, 3);
/** How fast limbs reach a pose, per second. */
const POSE_RATE = 26;
const WORRY_HEIGHT = 4.5;
const TWIRL_TICKS = ticksIn(0.55);

function poseOf(act: Act, tick: number): Pose {
  const { performer, dance } = act;
  switch (performer.phase) {
    case "sinking":
      return POSES.crouch;
    case "dancing":
      return dance.matched > dance.first ? DANCE_POSES[DIRECTIONS[dance.pose]] : POSES.groove;
    case "stumbling":
      return POSES.flail;
    case "fallen":
      return POSES.sprawl;
    case "bowing":
      return POSES.bow;
    case "flying":
      if (act.call === "knock" && tick - act.callTick < BEAT_TICKS) return POSES.flail;
      if (performer.vy < 0) {
        return performer.y < WORRY_HEIGHT && !isOverBed(act) ? POSES.flail : POSES.drop;
      }
      return act.power > 0 ? POSES.rocket : performer.spin === 0 ? POSES.star : POSES.tuck;
  }
}

/** How far the bed is pressed down by a landing, in m. It springs back, and rings a little. */
export function dipOf({ landTick, power }: Act, tick: number): number {
  const swings = Math.max(0, tick - landTick - 1) / SINK_TICKS;
  const size = swings < 1 ? 1 : 0.5 * Math.exp(-0.7 * (swings - 1));
  return (0.5 + 0.3 * power) * size * Math.sin(Math.PI * swings);
}

export class Acrobat {
  /** In the lane's own space, which scrolls. */
  readonly group = new Group();
  /** Where the performer is drawn. */
  readonly place = new Vector2();
  /** Where a spotlight takes in both them and their shadow. */
  readonly spot = new Vector2();
  #figure: Figure;
  #double: Figure;
  #body = new Group();
  #shadow = new Group();
  #flat = new Group();
  #skins: MeshLambertMaterial[] = [];
  #gaze = new Vector3();

  constructor(character: Character, side: number) {
    this.#figure = new Figure(character, side);
    this.#double = new Figure(character, side);
    // Flattened, every part has one depth, so this test lets only the first darken each pixel.
    const shade = new MeshBasicMaterial({ color: 0, transparent: true, opacity: 0.5 });
    shade.depthFunc = LessDepth;
    this.#double.root.traverse((part) => part instanceof Mesh && (part.material = shade));
    this.#figure.root.traverse((part) => {
      const { material } = part as Mesh;
      if (material instanceof MeshLambertMaterial) this.#skins.push(material);
    });
    this.#figure.root.position.y = this.#double.root.position.y = -PERFORMER_RADIUS / SIZE;
    this.#body.add(this.#figure.root);
    this.#flat.add(this.#shadow.add(this.#double.root));
    this.#flat.position.z = -4;
    this.#flat.scale.z = 1e-9;
    this.group.add(this.#body, this.#flat);
  }

  jiggle(size: number): void {
    this.#figure.jiggle(size);
    this.#double.jiggle(size);
  }

  /** `club` runs from 0 in the circus to 1 in the club, where `glow` is the light. */
  update(act: Act, frame: ShowFrame, scroll: number, club: number, glow: Color): void {
    const { performer } = act;
    const { tick, reducedMotion } = frame;
    const dip = performer.phase === "sinking" ? dipOf(act, tick) : 0;
    this.place.set(performer.x * (1 - CENTRING * club), performer.y - dip);

    const body = this.#body;
    const twirl = act.power > 0.5 && !reducedMotion ? (tick - act.landTick) / TWIRL_TICKS : 0;
    const sway = reducedMotion ? 0 : 0.09 * club * Math.sin(Math.PI * tick / BEAT_TICKS);
    const upright = performer.phase === "fallen" || performer.phase === "bowing";
    body.position.set(this.place.x, this.place.y, 0);
    body.rotation.set(
      0,
      2 * Math.PI * MathUtils.smoothstep(twirl, 0.15, 1) + 2 * sway,
      upright ? 0 : performer.angle + sway,
      "ZYX",
    );
    body.scale.setScalar(SIZE * (1 + CLOSE_UP * club));

    const shadow = this.#shadow;
    // Coming nearer to the camera takes the dancer further from their shadow.
    const apart = 1 + CLOSE_UP * club;
    shadow.position.set(
      this.place.x + (SHADOW_PIVOT.x - this.place.x) * SHADOW_LAG.x * apart,
      this.place.y + (SHADOW_PIVOT.y + scroll - this.place.y) * SHADOW_LAG.y * apart,
      0,
    );
    this.spot.copy(this.place).lerp(shadow.position, 0.5);
    shadow.rotation.copy(body.rotation);
    shadow.scale.copy(body.scale).multiplyScalar(1.1 + 0.25 * club);

    const watchingBed = performer.phase === "flying" && performer.vy < 0;
    this.group.localToWorld(this.#gaze.set(act.bed.x, 0, 0));
    this.#figure.lookAt(watchingBed ? this.#gaze : null);
    for (const skin of this.#skins) skin.emissive.copy(glow).multiplyScalar(0.16 * club);
    const pose = poseOf(act, tick);
    for (const figure of [this.#figure, this.#double]) strike(figure, pose, frame);
  }
}

function strike(figure: Figure, pose: Pose, { cut, elapsed, tick }: ShowFrame): void {
  const share = easeShare(POSE_RATE, elapsed, cut);
  const flap = pose === POSES.flail ? 0.2 * Math.sin(tick * 0.55) : 0;
  const goal = new Vector3();
  [1, -1].forEach((way, i) => {
    const [hand, foot] = [pose.hands[i], pose.feet[i]];
    figure.hands[i].position.lerp(goal.set(hand[0], hand[1] + way * flap, 0.2), share);
    figure.feet[i].position.lerp(goal.set(foot[0], foot[1] - way * flap / 2, 0.14), share);
  });
  figure.trunk.rotation.z = MathUtils.lerp(figure.trunk.rotation.z, pose.lean, share);
  figure.stretch = MathUtils.lerp(figure.stretch, pose.stretch, share);
  figure.mood = pose.mood;
  figure.update(elapsed);
}
