/** The splashes and sounds of one boat. */

import { ticksIn } from "fieldhouse/rules";
import {
  CROWD,
  FANFARE,
  PALETTE,
  type Particles,
  SIDES,
  type Sound,
  type Speaker,
  watchCounter,
  WHISTLE,
} from "fieldhouse/view";
import { Vector3 } from "three";
import { PADDLES } from "../rules/input.ts";
import type { Boat } from "../rules/state.ts";
import { timing } from "../rules/swing.ts";
import type { BoatModel } from "./boat-model.ts";
import { IN_TIME } from "./coaching.ts";
import type { RowingFrame } from "./frame.ts";
import { FOAM } from "./furniture.ts";
import type { Ripples } from "./ripples.ts";
import { GATE, KNOCK, MISS, SPLASH, TOGETHER, WASH } from "./sounds.ts";

export interface Surroundings {
  particles: Particles;
  ripples: Ripples;
  speaker: Speaker;
}

const CALL_SOUNDS: Record<Boat["call"], Sound[]> = {
  none: [],
  gate: [GATE],
  miss: [MISS],
  tow: [WHISTLE],
  finish: [FANFARE, CROWD],
};
/** A blade throws spray each time that it has swept this much more area. */
const SPRAY_AREA = 0.3;
const WASH_TICKS = ticksIn(1.5);
/** The water is at its usual loudness at this speed, in m/s. */
const RACING_SPEED = 5;

const CONFETTI = [PALETTE.cream, ...SIDES.map(({ hex }) => hex)];

const at = new Vector3();

export class BoatEffects {
  #caught = PADDLES.map(() => watchCounter());
  #sprayedAt = PADDLES.map(() => 0);
  #bumped = watchCounter();
  #called = watchCounter();
  #washed = watchCounter();

  constructor(private readonly model: BoatModel, private readonly around: Surroundings) {}

  /** Only a boat that a camera follows is `heard`. Calls come from its `confirmed` state. */
  update(boat: Boat, confirmed: Boat, { tuning, tick, cut }: RowingFrame, heard: boolean): void {
    const play: Speaker["play"] = (sound, voicing) => {
      if (heard) this.around.speaker.play(sound, voicing);
    };
    if (this.#washed(Math.floor(tick / WASH_TICKS), cut)) {
      const pace = Math.hypot(boat.vx, boat.vy) / RACING_SPEED;
      play(WASH, { volume: 0.4 + 0.6 * pace, pitch: 0.9 + 0.2 * pace });
    }
    let caught = false;
    for (const paddle of PADDLES) {
      const { strokes, swept } = boat.rowers[paddle];
      if (this.#caught[paddle](strokes, cut)) {
        caught = true;
        play(SPLASH, { pan: paddle - 0.5, pitch: 0.9 + 0.2 * Math.random() });
      }
      const sprays = Math.ceil(Math.abs(swept) / SPRAY_AREA);
      if (sprays > this.#sprayedAt[paddle] && !cut) {
        this.#splash(this.model.paddlers[paddle].blade(at), boat, 7);
      }
      this.#sprayedAt[paddle] = sprays;
    }
    if (caught && timing(boat, tuning) > IN_TIME) play(TOGETHER, { pitch: 1 + boat.swing / 2 });

    if (this.#bumped(boat.bumps, cut)) {
      play(KNOCK);
      this.#splash(this.model.root.localToWorld(at.set(2, 0, 0)), boat, 20);
      for (const { figure } of this.model.paddlers) figure.jiggle(-0.3);
    }
    if (this.#called(confirmed.callAt, cut)) {
      for (const sound of CALL_SOUNDS[confirmed.call]) play(sound);
      if (confirmed.call === "finish") this.#celebrate(boat);
    }
  }

  #splash(where: Vector3, { vx, vy }: Boat, count: number): void {
    this.around.ripples.add(where);
    this.around.particles.burst({
      at: where.setY(0.05),
      count,
      colours: [FOAM, "#bfeaf7"],
      speed: 1.5,
      drift: { x: 0.5 * vx, y: 2.2, z: -0.5 * vy },
      size: 0.08,
      seconds: 0.6,
      gravity: 9,
    });
  }

  #celebrate({ x, y, vx, vy }: Boat): void {
    this.around.particles.burst({
      at: { x, y: 2, z: -y },
      count: 110,
      colours: CONFETTI,
      speed: 4,
      drift: { x: 0.5 * vx, y: 3, z: -0.5 * vy },
      size: 0.1,
      seconds: 2.6,
      gravity: 3.5,
    });
  }
}
