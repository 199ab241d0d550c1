import type { Stick } from "fieldhouse/rules";
import { type Character, createStick, easeShare, Figure } from "fieldhouse/view";
import { MathUtils, type Mesh, Vector2, Vector3 } from "three";
import { forwardTurn, ontoDisc, type Paddle } from "../rules/input.ts";
import type { Rower } from "../rules/state.ts";

/** In metres: the seat's distance from the keel and its height, and the paddle's length. */
const SEAT = { out: 0.39, up: 0.22 };
const PADDLE_LENGTH = 1.55;
/** How quickly the pose follows the stick, per second: enough to hide the steps between samples. */
const FOLLOWING = 24;
const TIRED = 0.3;
const UP = new Vector3(0, 1, 0);

const grip = new Vector3();
const shaft = new Vector3();

/** A rower in a boat whose bow is toward +z. The blade goes where the stick goes. */
export class Paddler {
  readonly figure: Figure;
  #paddle: Mesh;
  /** 1 if the rower's side is toward +x. */
  #out: number;
  #stick = new Vector2();
  #depth = 0;
  #cheer = 0;
  #blade = new Vector3();

  constructor(character: Character, side: number, paddle: Paddle) {
    this.figure = new Figure(character, side);
    this.#out = forwardTurn(paddle);
    this.#paddle = createStick(character, side);
    this.#paddle.scale.setScalar(PADDLE_LENGTH);
    this.figure.root.add(this.#paddle).position.set(this.#out * SEAT.out, SEAT.up, -0.15);
  }

  /** Where the blade is, in the scene. */
  blade(target: Vector3): Vector3 {
    return this.figure.root.localToWorld(target.copy(this.#blade));
  }

  update(rower: Rower, sample: Stick, finished: boolean, seconds: number, elapsed: number): void {
    const { figure } = this;
    const working = !finished && rower.phase !== "rest";
    const ease = easeShare(FOLLOWING, elapsed);
    this.#stick.lerp(working ? ontoDisc(sample) : { x: 0, y: 0 }, working ? ease : ease / 3);
    this.#depth = MathUtils.lerp(this.#depth, Number(working), working ? ease : ease / 2);
    this.#cheer = MathUtils.lerp(this.#cheer, Number(finished), ease / 4);

    const reach = this.#stick.y;
    const tired = !finished && rower.stamina < TIRED;
    figure.mood = finished ? "happy" : tired ? "sad" : working ? "effort" : "calm";
    figure.trunk.rotation.set(
      0.3 * reach + (tired ? 0.25 : 0),
      -0.4 * this.#out * reach,
      -0.2 * this.#out * this.#depth,
    );
    const panting = (1 - rower.stamina) * 0.05 * Math.sin(seconds * 11);
    figure.stretch = 1 + panting + 0.15 * this.#cheer * Math.sin(seconds * 12 + this.#out);
    this.#holdPaddle(seconds);
    figure.update(elapsed);
  }

  #holdPaddle(seconds: number): void {
    const { x, y: reach } = this.#stick;
    const [out, depth] = [this.#out, this.#depth];
    const wide = Math.max(0, -out * x);
    this.#blade.set(
      out * MathUtils.lerp(1.5, 0.75 + 0.55 * wide, depth),
      MathUtils.lerp(0.55, -0.42, depth),
      0.3 + 1.1 * reach,
    ).lerp(shaft.set(out * (0.8 + 0.3 * Math.sin(seconds * 6)), 2.4, 0.3), this.#cheer);
    grip.set(out * (0.12 + 0.35 * this.#cheer), 0.5 + 0.25 * depth, 0.42 + 0.15 * reach);
    shaft.subVectors(this.#blade, grip).normalize();
    this.#paddle.position.copy(grip);
    this.#paddle.quaternion.setFromUnitVectors(UP, shaft);
    const [inner, outer] = out > 0 ? this.figure.hands : this.figure.hands.toReversed();
    inner.position.copy(grip);
    outer.position.copy(grip).addScaledVector(shaft, 0.5);
  }
}
