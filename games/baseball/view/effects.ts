/** Sounds, sparks and cheers, each set off by something in the state. */

import {
  BEEP,
  CROWD,
  PALETTE,
  Particles,
  semitones,
  type Speaker,
  watchCounter,
} from "fieldhouse/view";
import { type Camera, MathUtils, Vector3 } from "three";
import { playNamed } from "../rules/plays/library.ts";
import type { Fixture } from "../rules/sheet.ts";
import type { State } from "../rules/state.ts";
import {
  type BaseballFrame,
  isBreak,
  isHomeRun,
  pitchClock,
  toScene,
  URGENT_SECONDS,
} from "./frame.ts";
import type { Crowd } from "./park/crowd.ts";
import { DIRT } from "./park/ground.ts";
import * as sounds from "./sounds.ts";

/** A ball hit this hard, in m/s, makes the full crack. */
const HARD_HIT = 46;
const CHEERED: readonly State["call"]["kind"][] = ["strikeout", "walk", "hitBatter"];
const MURMUR_SECONDS = 2;
const ROCKET_SECONDS = 0.35;
const FIREWORKS_SECONDS = 4;
/** Rockets burst across the top of whatever shot is on, this many metres away. */
const ROCKET_RANGE = 36;

const at = new Vector3();

export class Effects {
  readonly particles = new Particles(320);
  #watch = {
    hit: watchCounter(),
    catch: watchCounter(),
    bounce: watchCounter(),
    call: watchCounter(),
    release: watchCounter(),
    swing: watchCounter(),
    homeRun: watchCounter(),
    rest: watchCounter(),
  };
  #tune: (number | null)[] = [];
  #until = { beat: 0, murmur: 0, rocket: 0 };
  #fireworksLeft = 0;
  #lastTick = 0;
  #clock = Infinity;

  constructor(
    private readonly fixture: Fixture,
    private readonly crowd: Crowd,
    private readonly camera: Camera,
    private readonly speaker: Speaker,
  ) {}

  update(frame: BaseballFrame): void {
    const { state, confirmed, cut } = frame;
    const watch = this.#watch;
    /** Whether something has just become true. */
    const began = (watcher: typeof watch.hit, holds: boolean) => watcher(holds ? 2 : 0, cut);
    const { ball, swing, phase } = state;
    toScene(ball, at);

    if (began(watch.release, phase === "pitch")) {
      this.speaker.play(sounds.WHOOSH, { volume: 0.6, pitch: 1.5 });
    }
    if (began(watch.swing, swing.kind !== "none" && !swing.bunting)) {
      this.speaker.play(sounds.WHOOSH);
    }
    if (watch.hit(state.play.count, cut)) this.#hit(state);
    if (watch.catch(ball.catches, cut)) this.speaker.play(sounds.MITT);
    if (watch.bounce(ball.bounces + ball.wallHits, cut)) this.#bounce();
    if (watch.call(confirmed.call.count, cut)) this.#call(confirmed);
    if (began(watch.homeRun, isHomeRun(confirmed))) this.#celebrate();
    if (began(watch.rest, isBreak(state))) {
      if (phase === "over") this.#celebrate();
      else this.#tune = [...sounds.TUNES.change];
    }

    const clock = pitchClock(frame) ?? Infinity;
    if (clock < this.#clock && clock <= URGENT_SECONDS && !cut) this.speaker.play(BEEP);
    this.#clock = clock;

    const elapsed = frame.tick === this.#lastTick ? 0 : frame.elapsed;
    this.#lastTick = frame.tick;
    if (cut) this.#fireworksLeft = this.#tune.length = 0;
    this.#keepTime(elapsed, frame);
    this.particles.update(frame.elapsed, frame.reducedMotion);
  }

  #hit({ play: { hit }, pitch }: State): void {
    const force = Math.min(1, hit.speed / HARD_HIT);
    this.speaker.play(sounds.CRACK, { volume: 0.3 + 0.7 * force, pitch: 0.6 + 0.5 * force });
    if (force > 0.9) this.speaker.play(CROWD, { volume: 0.5, pitch: 1.2 });
    this.particles.burst({
      at: { x: pitch.x, y: pitch.z, z: 0 },
      count: Math.round(26 * force),
      colours: ["#ffffff", PALETTE.amber],
      speed: 5 * force,
      size: 0.045,
      seconds: 0.3,
    });
  }

  #bounce(): void {
    this.speaker.play(sounds.BOUNCE);
    const colours = [DIRT.light, PALETTE.cream];
    this.particles.burst({ at, count: 6, colours, speed: 2, size: 0.14, seconds: 0.4 });
  }

  #call({ call, play }: State): void {
    if (call.kind !== "play") {
      const strike = call.kind === "strike" || call.kind === "miss" || call.kind === "strikeout";
      this.speaker.play(strike ? sounds.STRIKE : sounds.BALL);
    }
    if (call.kind === "hitBatter") this.speaker.play(sounds.BOUNCE);
    const credit = call.kind === "play" ? playNamed(play.name).credit : null;
    if (call.runs > 0) {
      this.#tune = [...sounds.TUNES.run];
      this.#cheer(1);
    } else if (credit === "hit" || credit === "error" || CHEERED.includes(call.kind)) {
      this.#cheer(0.6);
    } else if (credit && credit !== "foul") {
      this.speaker.play(sounds.OUT);
      this.#cheer(0.25);
    }
  }

  /** `size` is from 0 to 1. */
  #cheer(size: number): void {
    this.speaker.play(CROWD, { volume: size });
    this.crowd.cheer(3 * size);
  }

  #celebrate(): void {
    this.#cheer(1);
    this.crowd.cheer(2 * FIREWORKS_SECONDS);
    this.#tune = [...sounds.TUNES.homeRun];
    this.#fireworksLeft = FIREWORKS_SECONDS;
  }

  /** What goes on by itself, and stops in a pause. */
  #keepTime(elapsed: number, { state, reducedMotion }: BaseballFrame): void {
    const isDue = (what: "beat" | "murmur" | "rocket", every: number): boolean => {
      const due = (this.#until[what] -= elapsed) < 0;
      if (due) this.#until[what] = Math.max(0, this.#until[what] + every);
      return due;
    };
    if (isDue("murmur", MURMUR_SECONDS)) {
      this.speaker.play(sounds.MURMUR, { pitch: MathUtils.randFloat(0.85, 1.1) });
    }
    if (this.#tune.length > 0 && isDue("beat", sounds.BEAT_SECONDS)) {
      const note = this.#tune.shift() ?? null;
      if (note !== null) this.speaker.play(sounds.ORGAN, { pitch: semitones(note) });
    }
    this.#fireworksLeft -= elapsed;
    if (this.#fireworksLeft > 0 && !reducedMotion && isDue("rocket", ROCKET_SECONDS)) {
      this.#launchRocket(state);
    }
  }

  #launchRocket({ book }: State): void {
    const leader = book.clubs[0].runs > book.clubs[1].runs ? 0 : 1;
    const { shirt, trim } = this.fixture.teams[book.final ? leader : book.batting].uniform;
    const { position } = this.camera;
    const pan = MathUtils.randFloatSpread(1.7);
    at.set(pan, MathUtils.randFloat(0.3, 0.85), 0).unproject(this.camera);
    at.sub(position).setLength(ROCKET_RANGE).add(position);
    this.speaker.play(sounds.ROCKET, { pan });
    const colours = [shirt, trim, PALETTE.amber, "#ffffff"];
    this.particles.burst({
      at,
      count: 60,
      colours,
      speed: 5,
      size: 0.2,
      seconds: 1.5,
      gravity: 2.5,
    });
  }
}
