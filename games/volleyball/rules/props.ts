/** What moves on the ship: barrels that roll with the swell, and a buoy swinging over the net. */

import { type Body, cos, disc, type Motion, sin, type Solid, TAU, TICK } from "fieldhouse/rules";
import type { Court } from "./court.ts";
import type { State } from "./state.ts";

export const BARREL_RADIUS = 0.45;
export const BUOY_RADIUS = 0.5;
/** Where the buoy's rope is tied above the net, and its length, in m. */
export const ROPE_TOP = 12;
const ROPE_LENGTH = 6.3;
const ROPE_SWING = 0.55;
const SWELL_SECONDS = 7;
/** The pull of the fullest roll on a barrel in m/s², and the share of its speed lost each second. */
const SWELL_PULL = 2.2;
const ROLLING_DRAG = 0.5;

const BARREL: Solid = { shape: disc(BARREL_RADIUS), mass: 6, bounce: 0.2 };
const BUOY: Solid = { shape: disc(BUOY_RADIUS), mass: Infinity };

function swellPhase(tick: number): number {
  return TAU * tick * TICK / SWELL_SECONDS;
}

/** How far the deck leans to the right, from −1 to 1. */
export function swellAt(tick: number): number {
  return sin(swellPhase(tick));
}

export function buoyAt(tick: number): Motion {
  const angle = ROPE_SWING * swellAt(tick);
  const speed = ROPE_LENGTH * ROPE_SWING * cos(swellPhase(tick)) * TAU / SWELL_SECONDS;
  const [across, down] = [sin(angle), cos(angle)];
  return {
    x: ROPE_LENGTH * across,
    y: ROPE_TOP - ROPE_LENGTH * down,
    vx: speed * down,
    vy: speed * across,
  };
}

/** One a side. */
export function createBarrels(court: Court): State["barrels"] {
  const places = court.props ? [1 - court.halfWidth, court.halfWidth - 1] : [];
  return places.map((x) => ({ x, y: BARREL_RADIUS, vx: 0, vy: 0 }));
}

/** Pulls the barrels for one tick, and returns every prop as a body. */
export function driveProps(state: State, court: Court, tick: number): Body[] {
  const pull = SWELL_PULL * swellAt(tick);
  for (const barrel of state.barrels) {
    barrel.vx += (pull - ROLLING_DRAG * barrel.vx) * TICK;
    barrel.vy -= court.playerGravity * TICK;
  }
  const barrels = state.barrels.map((motion) => ({ solid: BARREL, motion }));
  return [...barrels, { solid: BUOY, motion: buoyAt(tick) }];
}
