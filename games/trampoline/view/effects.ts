/** One lane's sounds and sparks. They follow the counters in its state. */

import {
  type Burst,
  CROWD,
  FANFARE,
  PALETTE,
  Particles,
  semitones,
  SETBACK,
  type Speaker,
  watchCounter,
} from "fieldhouse/view";
import { BED_HEIGHT } from "../rules/lane.ts";
import { boresCrowd, multiplierOf } from "../rules/score.ts";
import { type Act, isOver } from "../rules/state.ts";
import type { Acrobat } from "./acrobat.ts";
import { LIGHT_COLOURS } from "./club-lights.ts";
import type { ShowFrame } from "./frame.ts";
import { PROP_COLOURS } from "./prop-models.ts";
import * as sounds from "./sounds.ts";

const CHARGE_NOTCHES = 8;
/** Each arrow of a dance is a step up a scale that suits every bar, in semitones from A. */
const RUN = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24];
const GOLD = [PALETTE.amber, PALETTE.cream];
const TRAIL_PER_SECOND = 70;

export class Effects {
  readonly particles = new Particles(200);
  #watchers = new Map<string, ReturnType<typeof watchCounter>>();
  #cut = true;
  #notch = 0;
  #exposed = false;
  #multiplier = 1;
  #boring = false;

  constructor(private readonly acrobat: Acrobat, private readonly speaker: Speaker) {}

  update(side: number, frame: ShowFrame, unseen: boolean): void {
    const act = frame.state.acts[side];
    this.#cut = frame.cut || unseen;
    this.#charge(act);
    this.#bounce(act, frame.elapsed);
    this.#dance(act);
    this.#props(act);
    this.#standing(act, frame);
    this.#ending(frame.confirmed.acts[side]);
    const cheers = frame.state.acts.reduce((sum, { counts }) => sum + counts.cheers, 0);
    if (this.#grew("cheers", cheers) && !isOver(act)) {
      this.speaker.play(sounds.POPPER);
      this.#confetti(Math.random() < 0.5 ? -1 : 1, 8);
    }
    this.particles.update(frame.elapsed, frame.reducedMotion);
  }

  #grew(name: string, count: number): boolean {
    if (!this.#watchers.has(name)) this.#watchers.set(name, watchCounter());
    return this.#watchers.get(name)!(count, this.#cut);
  }

  /** At the performer, unless `changes` says where. */
  #burst(colours: Burst["colours"], count: number, changes: Partial<Burst> = {}): void {
    const at = { ...this.acrobat.place, z: -1 };
    this.particles.burst({
      at,
      colours,
      count,
      speed: 7,
      size: 0.13,
      seconds: 0.55,
      ...changes,
    });
  }

  #confetti(wall: number, count: number): void {
    const [at, drift] = [{ x: 4 * wall, y: 3, z: -2 }, { x: -3.5 * wall, y: 8, z: 0 }];
    this.#burst(LIGHT_COLOURS, count, { at, drift, speed: 3, seconds: 1.6, gravity: 9, size: 0.1 });
  }

  #charge({ bed, counts, performer }: Act): void {
    const notch = Math.floor(bed.charge * CHARGE_NOTCHES);
    if (notch > this.#notch && !this.#cut) {
      if (notch === CHARGE_NOTCHES) this.speaker.play(sounds.CHARGED);
      else this.speaker.play(sounds.RATCHET, { pitch: semitones(2.5 * notch) });
    }
    this.#notch = notch;
    if (this.#grew("releases", counts.releases)) this.speaker.play(sounds.WINDOW);

    const launched = this.#grew("launches", counts.launches);
    if (launched) {
      this.speaker.play(sounds.LAUNCH);
      this.#burst(GOLD, 30, { drift: { x: 0, y: 6, z: 0 }, gravity: 12 });
    }
    const wasted = this.#exposed && bed.window === 0 && !launched && performer.phase === "flying";
    if (wasted && !this.#cut) this.speaker.play(sounds.FIZZLE);
    this.#exposed = bed.window > 0;
  }

  #bounce({ counts, performer, power }: Act, elapsed: number): void {
    if (this.#grew("landings", counts.landings)) {
      this.speaker.play(sounds.BOING, { pitch: performer.pace });
      const at = { x: performer.x, y: BED_HEIGHT, z: 1 };
      this.#burst([PALETTE.cream], 8, { at, speed: 4, size: 0.08, seconds: 0.35 });
    }
    if (this.#grew("walls", counts.walls)) {
      this.speaker.play(sounds.THUD);
      this.acrobat.jiggle(0.2);
      this.#burst(GOLD, 5, { size: 0.08, seconds: 0.3 });
    }
    if (power > 0 && performer.phase === "flying" && performer.vy > 0) {
      this.#burst(GOLD, Math.ceil(TRAIL_PER_SECOND * elapsed), { speed: 1.4 });
    }
  }

  #dance({ counts, dance, performer }: Act): void {
    if (this.#grew("dances", counts.dances)) this.speaker.play(CROWD, { volume: 0.4 });
    if (this.#grew("matched", dance.matched)) {
      const note = RUN[Math.max(0, dance.matched - dance.first - 1) % RUN.length];
      this.speaker.play(sounds.STEP, { pitch: semitones(note) });
      this.acrobat.jiggle(0.16);
      this.#burst(LIGHT_COLOURS, 16, {
        drift: { x: 0, y: performer.vy, z: 0 },
        speed: 9,
        size: 0.16,
      });
    }
    if (this.#grew("misses", counts.misses)) this.speaker.play(sounds.SCRATCH);
  }

  #props({ counts, call }: Act): void {
    if (this.#grew("pickups", counts.pickups)) {
      this.speaker.play(sounds.CHIME, { pitch: call === "spring" ? 0.67 : 1 });
      this.#burst([PROP_COLOURS[call === "spring" ? call : "star"], PALETTE.cream], 20);
    }
    if (this.#grew("knocks", counts.knocks)) {
      this.speaker.play(sounds.CLANG);
      this.acrobat.jiggle(-0.35);
      this.#burst(["#2b3040", PROP_COLOURS.cannonball, "#e8edf2"], 22, { size: 0.18, gravity: 14 });
    }
  }

  #standing(act: Act, { tuning }: ShowFrame): void {
    const multiplier = multiplierOf(act, tuning);
    const boring = boresCrowd(act, tuning);
    if (multiplier > this.#multiplier && !this.#cut) {
      this.speaker.play(sounds.STEP_UP, { pitch: semitones(multiplier) });
    }
    if (boring && !this.#boring && !this.#cut) this.speaker.play(SETBACK);
    this.#multiplier = multiplier;
    this.#boring = boring;
  }

  #ending({ performer: { phase } }: Act): void {
    if (this.#grew("fallen", Number(phase === "fallen"))) {
      this.speaker.play(sounds.FLOP);
      this.acrobat.jiggle(-0.4);
      this.#burst([PALETTE.maple, PALETTE.cream], 36, {
        drift: { x: 0, y: 3, z: 3 },
        gravity: 12,
        seconds: 0.9,
      });
    }
    if (this.#grew("bowing", Number(phase === "bowing"))) {
      this.speaker.play(FANFARE);
      for (const wall of [-1, 1]) this.#confetti(wall, 50);
    }
  }
}
