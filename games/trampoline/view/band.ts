/** The music: an oom-pah for the circus and four on the floor for the club, on the lights' beat. */

import { semitones, type Speaker } from "fieldhouse/view";
import { BEAT_TICKS } from "./club-lights.ts";
import { BASS, CLAP, HAT, KICK, ORGAN, TUBA } from "./sounds.ts";

export type Style = "circus" | "club" | "silence";

const STEP_TICKS = BEAT_TICKS / 2;
const STEPS_PER_BAR = 8;
/** In semitones from A: each bar's root, and its third. Both bands play the same four bars. */
const BARS = [{ root: 0, third: 3 }, { root: -4, third: 4 }, { root: 3, third: 4 }, {
  root: -2,
  third: 4,
}];
const FIFTH = 7;
const OCTAVE = 12;
/** The organ's tune: a note for each step, or a rest. */
const TUNE = [
  [12, null, 11, 12, 15, null, 12, 7],
  [8, null, 7, 8, 12, null, null, null],
  [10, null, 9, 10, 15, 14, 12, 10],
  [14, null, 10, null, 5, 7, 10, 11],
];

export class Band {
  #step = -1;

  constructor(private readonly speaker: Speaker) {}

  update(tick: number, style: Style): void {
    const step = Math.floor(tick / STEP_TICKS);
    // A client's clock can slip back a little, which must not play a note twice.
    if (step === this.#step || step === this.#step - 1) return;
    this.#step = step;
    const bar = Math.floor(step / STEPS_PER_BAR) % BARS.length;
    if (style === "club") this.#playClub(bar, step % STEPS_PER_BAR);
    if (style === "circus") this.#playCircus(bar, step % STEPS_PER_BAR);
  }

  #playClub(bar: number, step: number): void {
    const offbeat = step % 2 === 1;
    this.speaker.play(offbeat ? HAT : KICK);
    if (step % 4 === 2) this.speaker.play(CLAP);
    this.speaker.play(BASS, { pitch: semitones(BARS[bar].root - (offbeat ? 0 : OCTAVE)) });
  }

  #playCircus(bar: number, step: number): void {
    const { root, third } = BARS[bar];
    if (step % 2 === 0) {
      this.speaker.play(TUBA, { pitch: semitones(root + (step % 4 ? FIFTH - OCTAVE : 0)) });
    } else {
      for (const note of [third, FIFTH]) {
        this.speaker.play(ORGAN, { pitch: semitones(root + note - OCTAVE), volume: 0.6 });
      }
    }
    const note = TUNE[bar][step];
    if (note !== null) this.speaker.play(ORGAN, { pitch: semitones(note) });
  }
}
