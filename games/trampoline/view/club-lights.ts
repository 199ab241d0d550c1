/** The club's five lights, as a function of time alone, so that a replay lights up the same way. */

import { createRandom, nextShare, smoothstep, TICK, ticksIn } from "fieldhouse/rules";

export const LIGHT_COLOURS = ["#ff3d9a", "#ffb627", "#3ce8b0", "#3ca4ff", "#b06bff"] as const;
/** 120 to the minute. Lights rise only on a beat, so none can flash more than twice a second. */
export const BEAT_TICKS = ticksIn(0.5);

/** `rise` is the share of a period that a light takes to come up. It fades through the rest. */
const LIVELY = { periodTicks: BEAT_TICKS, rise: 0.25, low: 0.2, high: 1, fade: 0.55, sway: 0.26 };
const CALM = { periodTicks: 8 * BEAT_TICKS, rise: 1, low: 0.4, high: 0.6, fade: 1, sway: 0 };
const SWAY_RATE = 1.1;
const FAN = 0.11;

export interface Beam {
  /** From 0 to 1. */
  level: number;
  /** From upright, in radians; positive leans right. */
  lean: number;
}

export function beamAt(light: number, tick: number, reducedMotion: boolean): Beam {
  const { periodTicks, rise, low, high, fade, sway } = reducedMotion ? CALM : LIVELY;
  const period = Math.floor(tick / periodTicks);
  const share = tick / periodTicks - period;
  const peakOf = (n: number) => low + (high - low) * nextShare(createRandom(light, n));
  const peak = peakOf(period);
  const from = peakOf(period - 1) * fade;
  const level = share < rise
    ? from + (peak - from) * smoothstep(0, rise, share)
    : peak * (1 - (1 - fade) * smoothstep(rise, 1, share));
  const fan = (light - (LIGHT_COLOURS.length - 1) / 2) * -FAN / 2;
  return { level, lean: fan + sway * Math.sin(tick * TICK * SWAY_RATE + light * 2.2) };
}
