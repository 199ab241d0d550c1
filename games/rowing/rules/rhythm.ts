/**
 * A bot's sense of the beat: a phase-locked loop on its partner's catches. It cannot tell a person
 * from a bot. Two bots each give way by the same amount, so their rate holds.
 */

import { clamp, lerp, ticksIn } from "fieldhouse/rules";

const SHORTEST_PERIOD = ticksIn(0.8);
const LONGEST_PERIOD = ticksIn(3.2);
/** The shares of a timing error by which the next beat moves, and the period. */
const BEAT_FOLLOWING = 0.55;
const PERIOD_FOLLOWING = 0.22;
/** A gap that differs from the period by this share is a new rate, and is mostly taken up at once. */
const NEW_RATE = 0.25;
const NEW_RATE_FOLLOWING = 0.8;
/** How far each beat moves the period back toward the bot's own. */
const OWN_PULL = 0.015;

/** Times are in ticks. */
export class Rhythm {
  period: number;
  lastBeat = -Infinity;
  #partnerCatch = -Infinity;

  constructor(private readonly ownPeriod: number, public nextBeat: number) {
    this.period = ownPeriod;
  }

  /** Notes that the bot is taking the beat that was due. */
  beat(at: number): void {
    this.period = lerp(this.period, this.ownPeriod, OWN_PULL);
    this.lastBeat = at;
    this.nextBeat = at + this.period;
  }

  /** Notes the partner's catch. One that is nearer the next beat brings that beat on at once. */
  hear(caughtAt: number): void {
    const gap = caughtAt - this.#partnerCatch;
    this.#partnerCatch = caughtAt;
    const late = caughtAt - this.lastBeat;
    const early = this.nextBeat - caughtAt;
    const answered = late < Math.min(early, SHORTEST_PERIOD);

    if (gap < LONGEST_PERIOD) {
      const period = Math.abs(gap - this.period) > NEW_RATE * this.period
        ? lerp(this.period, gap, NEW_RATE_FOLLOWING)
        : this.period + PERIOD_FOLLOWING * (answered ? late : -early);
      this.period = clamp(period, SHORTEST_PERIOD, LONGEST_PERIOD);
    }
    this.nextBeat = answered ? this.lastBeat + BEAT_FOLLOWING * late + this.period : caughtAt;
  }
}
