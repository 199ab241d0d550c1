import { wrapAngle } from "fieldhouse/rules";
import { easeShare, type Figure, model, type Mood, PALETTE, part } from "fieldhouse/view";
import {
  CapsuleGeometry,
  LatheGeometry,
  type Mesh,
  SphereGeometry,
  Vector2,
  type Vector3Like,
} from "three";
import type { Spot } from "../../rules/field.ts";
import { batterOf, type Team } from "../../rules/teams/team.ts";
import { blend, type Pose, running, STAND } from "./poses.ts";
import { dressedFigure } from "./uniform.ts";

/** What a player is doing in one frame. */
export interface Act extends Spot {
  /** Anticlockwise from +x. */
  facing: number;
  pose: Pose;
  /** A pose that is timed to the ball is struck at once; any other is eased into. */
  timed?: boolean;
  mood?: Mood;
  carries?: "bat" | "mitt";
}

/** How fast a player settles into a pose and a heading, per second. */
const EASE = 18;
/** Radians of the running cycle for each metre, and the speed of a sprint in m/s. */
const STRIDE = 2.1;
const SPRINT = 7;
const LEATHER = "#9a5a2c";
/** Radius and height, from the knob to the tip. */
const BAT_OUTLINE = [
  [0, -0.16],
  [0.035, -0.15],
  [0.02, -0.11],
  [0.022, 0.14],
  [0.05, 0.4],
  [0.052, 0.6],
  [0, 0.63],
];

function createBat(): Mesh {
  const outline = BAT_OUTLINE.map(([radius, y]) => new Vector2(radius, y));
  return model([
    part(new LatheGeometry(outline.slice(0, 4), 8).rotateX(Math.PI / 2), PALETTE.ink),
    part(new LatheGeometry(outline.slice(3), 8).rotateX(Math.PI / 2), "#ffe0a3"),
  ]);
}

function createMitt(): Mesh {
  return model([
    part(new SphereGeometry(0.14, 8, 6).scale(1, 1.15, 0.7).translate(0, 0.03, 0), LEATHER),
    part(new CapsuleGeometry(0.045, 0.1, 2, 5).rotateZ(0.6).translate(-0.13, 0.04, 0), LEATHER),
  ]);
}

/** One member of a team, with a bat and a mitt. */
export class Ballplayer {
  readonly figure: Figure;
  /** −1 mirrors each pose, for a left-hander. */
  readonly way: number;
  #bat = createBat();
  #mitt = createMitt();
  #pose = STAND;
  #facing = 0;
  #stride = 0;

  constructor(team: Team, player: number) {
    this.figure = dressedFigure(team, player);
    this.way = batterOf(team, player).hand === "right" ? 1 : -1;
    this.#bat.rotation.order = "YXZ";
    this.#limb(this.figure.hands, 0).add(this.#bat);
    this.#limb(this.figure.hands, 1).add(this.#mitt);
  }

  /** The next pose of a run at `speed` m/s. */
  run(speed: number, elapsed: number): Pose {
    const effort = Math.min(1, speed / SPRINT);
    this.#stride += STRIDE * (2 - effort) * speed * elapsed;
    return running(this.#stride, effort);
  }

  /** `settled` skips the easing, after a cut. `height` is in metres. */
  perform(act: Act, height: number, gaze: Vector3Like, elapsed: number, settled: boolean): void {
    const { figure, way } = this;
    const share = easeShare(EASE, elapsed, settled);
    const pose = this.#pose = act.timed ? act.pose : blend(this.#pose, act.pose, share);
    this.#facing += wrapAngle(act.facing - this.#facing) * share;

    figure.root.scale.setScalar(height);
    figure.root.position.set(act.x, pose.hop * height, -act.y);
    figure.root.rotation.y = this.#facing + Math.PI / 2;
    figure.root.translateZ(pose.step * height);
    figure.trunk.rotation.set(pose.lean, way * pose.twist, 0);
    figure.stretch = pose.stretch;
    figure.mood = act.mood ?? "calm";
    [pose.hand, pose.glove].forEach(([x, y, z], lead) =>
      this.#limb(figure.hands, lead).position.set(way * x, y, z)
    );
    [pose.foot, pose.leadFoot].forEach(([x, y, z], lead) =>
      this.#limb(figure.feet, lead).position.set(way * x, y, z)
    );
    this.#bat.rotation.set(-pose.bat[1], way * pose.bat[0], 0);
    this.#bat.visible = act.carries === "bat";
    this.#mitt.visible = act.carries === "mitt";
    figure.lookAt(gaze);
    figure.update(elapsed);
  }

  /** Of a pair, the one on the throwing side (0) or the glove side (1). */
  #limb<Limb>(pair: readonly Limb[], lead: number): Limb {
    return pair[this.way > 0 ? lead : 1 - lead];
  }
}
