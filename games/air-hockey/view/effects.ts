/** Turns the state's counters into sparks, ripples, flashes and sound. */

import type { Point } from "fieldhouse/rules";
import {
  BEEP,
  type Cast,
  CROWD,
  PALETTE,
  Particles,
  SIDES,
  type Sound,
  type Speaker,
  verdictOn,
  watchCounter,
  WHISTLE,
} from "fieldhouse/view";
import { type Camera, Group, RingGeometry, Vector3 } from "three";
import { isShooting, type State, totalGoals } from "../rules/state.ts";
import { facing, HALF_LENGTH, seatAt } from "../rules/table.ts";
import { decal, place } from "./decal.ts";
import type { HockeyFrame } from "./frame.ts";
import { secondsLeft, WARNING_SECONDS } from "./pieces.ts";
import { CLACK, KNOCK, RATTLE, SWISH } from "./sounds.ts";
import type { Table } from "./table.ts";

const RIPPLES = 4;
const RIPPLE_SECONDS = 0.35;
/** How far the table jumps at a goal and at the hardest hit, in m, and how fast that dies, per s. */
const JOLT = { goal: 0.014, hit: 0.003, decay: 9 };

export class Effects {
  readonly root = new Group();
  /** How far the table is shaking just now, in m. */
  jolt = 0;
  #particles = new Particles();
  #ripples = Array.from({ length: RIPPLES }, () => ({
    mesh: decal(new RingGeometry(0.86, 1, 32), {}),
    radius: 0,
    age: 1,
  }));
  #touched = watchCounter();
  #rebounded = watchCounter();
  #scored = watchCounter();
  #last = { shooting: [false, false], phase: "play", warning: 0 };

  constructor(
    private readonly cast: Cast,
    private readonly table: Table,
    private readonly camera: Camera,
    private readonly speaker: Speaker,
  ) {
    this.root.add(this.#particles.mesh, ...this.#ripples.map(({ mesh }) => mesh));
  }

  update(frame: HockeyFrame): void {
    const { state, confirmed, tuning, cut, elapsed } = frame;
    const pace = Math.min(1, Math.hypot(state.puck.vx, state.puck.vy) / tuning.puckTopSpeed);
    if (this.#touched(state.touches, cut)) this.#showTouch(state, pace);
    if (this.#rebounded(state.rebounds, cut)) this.#showRebound(state, pace);
    if (this.#scored(totalGoals(confirmed), cut)) this.#showGoal(confirmed);
    this.#soundChanges(frame);

    this.jolt *= Math.exp(-JOLT.decay * elapsed);
    this.#particles.update(elapsed, frame.reducedMotion);
    for (const ripple of this.#ripples) {
      const age = ripple.age += elapsed / RIPPLE_SECONDS;
      ripple.mesh.visible = age < 1;
      ripple.mesh.scale.setScalar(ripple.radius * (0.3 + 0.7 * Math.sqrt(age)));
      ripple.mesh.material.opacity = 0.8 * (1 - age);
    }
  }

  #showTouch({ puck, touch, toucher }: State, pace: number): void {
    const force = touch === "shot" ? pace : pace / 2;
    this.#play(CLACK, puck, 0.35 + 0.65 * force, 0.8 + 0.5 * force);
    this.#ripple(puck, 0.08 + 0.12 * force, SIDES[toucher].hex);
    this.#spark(puck, force, [SIDES[toucher].hex, PALETTE.cream]);
    this.jolt = Math.max(this.jolt, JOLT.hit * force * force);
  }

  #showRebound({ puck }: State, pace: number): void {
    this.#play(KNOCK, puck, 0.15 + 0.75 * pace, 0.9 + 0.3 * pace);
    this.#spark(puck, pace / 2, [PALETTE.amber, PALETTE.cream]);
    this.table.halves[seatAt(puck.y)].flash(pace / 2);
  }

  #showGoal({ puck, holder: conceder }: State): void {
    const mouth = { x: puck.x, y: -facing(conceder) * HALF_LENGTH };
    const { hex } = SIDES[1 - conceder];
    this.#play(RATTLE, mouth, 1, 1);
    this.speaker.play(verdictOn(this.cast, 1 - conceder), { volume: 0.6 });
    this.speaker.play(CROWD);
    this.table.halves[conceder].flash(4);
    this.#ripple(mouth, 0.55, PALETTE.cream);
    this.#particles.burst({
      at: { x: mouth.x, y: 0.03, z: -mouth.y },
      count: 130,
      colours: [hex, hex, PALETTE.amber, PALETTE.cream],
      speed: 1,
      drift: { x: 0, y: 1.1, z: mouth.y * 0.5 },
      size: 0.014,
      seconds: 1.3,
      gravity: 2,
    });
    this.jolt = JOLT.goal;
  }

  #soundChanges({ state, confirmed, tuning, cut }: HockeyFrame): void {
    const left = secondsLeft(state, tuning);
    const last = this.#last;
    const now = this.#last = {
      shooting: state.mallets.map(isShooting),
      phase: confirmed.phase,
      warning: left < WARNING_SECONDS ? Math.ceil(WARNING_SECONDS - left) : 0,
    };
    if (cut) return;
    state.mallets.forEach((mallet, seat) => {
      if (now.shooting[seat] && !last.shooting[seat]) this.#play(SWISH, mallet, 1, 1);
    });
    if (now.warning > last.warning) this.speaker.play(BEEP, { volume: 0.4 });
    if (now.phase === last.phase) return;
    if (now.phase === "turnover") this.speaker.play(WHISTLE);
    if (now.phase === "play") this.#play(KNOCK, state.puck, 0.6, 1.6);
  }

  #play(sound: Sound, { x, y }: Point, volume: number, pitch: number): void {
    const onScreen = new Vector3(x, 0, -y).project(this.camera);
    this.speaker.play(sound, { volume, pitch, pan: 0.7 * onScreen.x });
  }

  #ripple(at: Point, radius: number, colour: string): void {
    const oldest = this.#ripples.reduce((a, b) => a.age > b.age ? a : b);
    Object.assign(oldest, { radius, age: 0 });
    oldest.mesh.material.color.set(colour);
    place(oldest.mesh, at);
  }

  #spark({ x, y }: Point, force: number, colours: string[]): void {
    this.#particles.burst({
      at: { x, y: 0.02, z: -y },
      count: Math.round(20 * force),
      colours,
      speed: 0.4 + force,
      drift: { x: 0, y: 0.4, z: 0 },
      size: 0.007,
      seconds: 0.35,
      gravity: 3,
    });
  }
}
