/** One player on the court: a figure that runs, swings, watches the ball and takes a point to heart. */

import { TICK } from "fieldhouse/rules";
import { type Cast, createStick, Figure, type Mood } from "fieldhouse/view";
import {
  DoubleSide,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  type Sprite,
  Vector3,
} from "three";
import { type Court, facing } from "../rules/court.ts";
import { PLAYER_HEIGHT, PLAYER_WIDTH } from "../rules/players.ts";
import { isWon } from "../rules/rally.ts";
import type { Player } from "../rules/state.ts";
import { ARM, isOffBalance, reachOf, SHOULDER } from "../rules/stick.ts";
import type { VolleyFrame } from "./frame.ts";
import { createNameTag } from "./name-tag.ts";
import { Shadow } from "./shadow.ts";

/** How far a figure is turned from the camera toward the net, in radians. */
const TURN = 0.45;
/** The stick hand when it is not swinging, from the body's centre with the net toward +x. */
const READY = new Vector3(0.68, -0.1, 0.25);
const SWING_DEPTH = 0.55;
const SWISH_ARC = 1.9;
const STRIDES_PER_METRE = 0.55;

const grip = new Vector3();

/** The blur behind a stick that points along +x and is turning clockwise. */
function createSwish(): Mesh<RingGeometry, MeshBasicMaterial> {
  const steps = 14;
  const geometry = new RingGeometry(0.5, 1, steps, 1, 0, SWISH_ARC);
  const fade = Array.from(
    { length: 2 * (steps + 1) },
    (_, i) => [1, 1, 1, i > steps ? 1 - (i - steps - 1) / steps : 0],
  );
  geometry.setAttribute("color", new Float32BufferAttribute(fade.flat(), 4));
  const paint = { vertexColors: true, transparent: true, depthWrite: false, side: DoubleSide };
  const swish = new Mesh(geometry, new MeshBasicMaterial({ ...paint, opacity: 0 }));
  swish.renderOrder = 2;
  return swish;
}

export class Athlete {
  readonly root = new Group();
  readonly figure: Figure;
  #side: number;
  #way: number;
  /** At the body's centre, and mirrored so that the net is toward +x. */
  #body = new Group();
  #stick: Mesh;
  #swish = createSwish();
  #shadow = new Shadow();
  #tag: Sprite | null;
  /** 0 with the stick at the ready, and 1 in a swing. */
  #reaching = 0;
  #stride = 0;

  constructor({ setup, labels }: Cast, private readonly seat: number) {
    const { character, name, bot } = labels[seat];
    this.#side = setup.sides[seat];
    this.#way = facing(this.#side);
    this.figure = new Figure(character, this.#side);
    this.figure.root.scale.setScalar(PLAYER_HEIGHT);
    this.#stick = createStick(character, this.#side);
    this.#body.scale.x = this.#way;
    this.#body.add(this.#stick, this.#swish);
    this.root.add(this.figure.root, this.#body, this.#shadow.mesh);
    this.#tag = bot ? null : createNameTag(name, this.#side);
    if (this.#tag) this.root.add(this.#tag);
  }

  update(frame: VolleyFrame, court: Court): void {
    const { figure } = this;
    const player = frame.state.players[this.seat];
    const soles = player.y - PLAYER_HEIGHT / 2;
    figure.root.position.set(player.x, soles, 0);
    figure.root.rotation.y = this.#way * TURN;
    figure.rest();
    figure.mood = this.#moodOf(frame, player);
    figure.lookAt({ x: frame.state.ball.x, y: frame.state.ball.y, z: 1 });
    this.#poseBody(player, frame, court);
    if (figure.mood === "happy") this.#celebrate(player, frame, court);
    this.#body.position.copy(figure.root.position).y += PLAYER_HEIGHT / 2;
    this.#poseStick(player, frame, court);
    figure.update(frame.elapsed);
    this.#shadow.follow(player.x, soles, PLAYER_WIDTH / 2);
    // It stays underfoot: overhead, it would be just where the ball is met.
    this.#tag?.position.set(player.x, -0.15, 0);
  }

  #moodOf({ state, confirmed }: VolleyFrame, player: Player): Mood {
    if (player.swing === "windUp" || player.swing === "sweep") return "effort";
    if (confirmed.phase === "point" || confirmed.phase === "over") {
      return confirmed.scorer === this.#side ? "happy" : "sad";
    }
    if (isOffBalance(player)) return "sad";
    const { last, vx, toucher } = state.ball;
    const bonked = last === "head" && toucher === this.seat;
    return bonked || (last === "smash" && this.#way * vx < 0) ? "surprised" : "calm";
  }

  #poseBody(player: Player, { inputs, elapsed, tick }: VolleyFrame, court: Court): void {
    const { figure } = this;
    // The legs run as they are told to, which on ice is not how the body moves.
    const { move } = inputs[this.seat];
    this.#stride += 2 * Math.PI * STRIDES_PER_METRE * move * court.runSpeed * elapsed;
    const effort = player.standing ? Math.min(1, 2 * Math.abs(move)) : 0;
    figure.feet.forEach((foot, i) => {
      const phase = this.#stride + i * Math.PI;
      foot.position.x -= 0.16 * effort * Math.cos(phase);
      foot.position.y += 0.12 * effort * Math.max(0, Math.sin(phase)) -
        (player.standing ? 0 : 0.05 * i);
    });
    const wound = player.swing === "rest" ? 0 : 0.16 * this.#way * (player.stick - 1.3);
    const teeter = isOffBalance(player) ? 0.3 * Math.sin(tick / 3) : 0;
    const lean = -0.16 * move + (player.overhand ? wound : 0) + teeter;
    figure.trunk.rotation.z = MathUtils.damp(figure.trunk.rotation.z, lean, 22, elapsed);
    figure.trunk.position.y = 0.05 * effort * Math.abs(Math.sin(this.#stride));

    const breath = 0.018 * Math.sin(tick / 11 + this.seat);
    const slump = figure.mood === "sad" ? -0.16 : 0;
    const flight = player.standing ? 0 : Math.min(0.18, 0.02 * Math.abs(player.vy));
    figure.stretch = MathUtils.damp(figure.stretch, 1 + breath + slump + flight, 20, elapsed);
    if (!player.standing || figure.mood === "surprised") figure.hands[this.#side].position.y = 0.72;
  }

  /** Hops and waves for a point, and twirls too for the match. */
  #celebrate(
    player: Player,
    { state, confirmed, tick, reducedMotion }: VolleyFrame,
    court: Court,
  ): void {
    const { figure } = this;
    const seconds = reducedMotion ? 0 : tick * TICK + 0.13 * this.seat;
    const hop = Math.abs(Math.sin(8 * seconds));
    if (player.standing) figure.root.position.y += 0.45 * hop;
    figure.stretch = 0.9 + 0.22 * hop;
    figure.hands[this.#side].position.y = 0.85 + 0.12 * Math.sin(16 * seconds);
    figure.lookAt(null);
    const twirling = isWon(confirmed, court.pointsToWin) && state.phase === "point" &&
      !reducedMotion;
    figure.root.rotation.y = twirling ? 2 * Math.PI * MathUtils.smoothstep(seconds % 1, 0, 0.5) : 0;
  }

  #poseStick(player: Player, { elapsed, tick }: VolleyFrame, court: Court): void {
    const { figure } = this;
    const swinging = figure.mood === "effort";
    this.#reaching = MathUtils.damp(this.#reaching, Number(swinging), swinging ? 60 : 14, elapsed);
    const cheer = figure.mood === "happy" ? 1 : 0;
    const droop = figure.mood === "sad" ? 1.6 * (1 - this.#reaching) : 0;
    const angle = player.stick + 0.35 * cheer * Math.sin(tick / 4) - droop;
    grip.set(ARM * Math.cos(angle), SHOULDER + ARM * Math.sin(angle), SWING_DEPTH);
    this.#stick.position.lerpVectors(READY, grip, this.#reaching).y += 0.55 * cheer;
    this.#stick.rotation.z = angle - Math.PI / 2;
    this.#stick.scale.set(1.25, court.stickLength + court.ballRadius / 2, 1.25);
    figure.hands[1 - this.#side].position.copy(
      figure.root.worldToLocal(this.#stick.getWorldPosition(grip)),
    );

    const swish = this.#swish;
    const sweeping = player.swing === "sweep";
    swish.material.opacity = MathUtils.damp(
      swish.material.opacity,
      sweeping ? 0.9 : 0,
      sweeping ? 30 : 16,
      elapsed,
    );
    swish.visible = swish.material.opacity > 0.02;
    if (!sweeping) return;
    const radius = reachOf(court) - court.ballRadius / 2;
    swish.position.set(0, SHOULDER, SWING_DEPTH - 0.05);
    swish.rotation.z = angle;
    swish.scale.set(radius, player.overhand ? radius : -radius, 1);
  }
}
