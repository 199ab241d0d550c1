import { length, TAU, TICK } from "fieldhouse/rules";
import {
  type Character,
  easeShare,
  Figure,
  type Frame,
  PALETTE,
  type Particles,
  SIDES,
  type Sound,
  type Speaker,
  watchCounter,
} from "fieldhouse/view";
import { Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import { BODY_WIDTH, toRival, WINDED_TICKS } from "../rules/bout.ts";
import type { State } from "../rules/state.ts";
import { WATER_LEVEL } from "./lagoon.ts";

const WHOOSH: Sound = { frequency: 300, shape: "noise", attack: 0.03, release: 0.15, volume: 0.4 };
const THUMP: Sound = { frequency: 150, slide: -4, release: 0.16 };
const SPLASH: Sound = { frequency: 600, shape: "noise", noise: 8, release: 0.6, filter: -1400 };

const RING_STEPS = 32;
/** How deep someone floats, in m, and how long the fall takes, in s. */
const FLOATING_DEPTH = 0.95;
const FALL_SECONDS = 0.3;

/** One seat's character. The ring at its feet fills as its next barge comes back. */
export function createWrestler(
  character: Character,
  seat: number,
  sparks: Particles,
  speaker: Speaker,
) {
  const figure = new Figure(character, seat);
  figure.root.scale.setScalar(1.15);
  const ring = new Mesh(
    new RingGeometry(0.6 * BODY_WIDTH, 0.75 * BODY_WIDTH, RING_STEPS).rotateX(-TAU / 4).translate(
      0,
      0.01,
      0,
    ),
    new MeshBasicMaterial({ color: SIDES[seat].hex }),
  );
  const leaning = new Group().add(figure.root);
  const root = new Group().add(leaning, ring);
  // Effects follow counters, so a tick that is simulated twice plays only once.
  const [barged, bumped, sank] = [watchCounter(), watchCounter(), watchCounter()];

  function playEffects({ wrestlers }: State, isInWater: boolean, cut: boolean): void {
    const { barges, bumps } = wrestlers[seat];
    if (barged(barges, cut)) {
      speaker.play(WHOOSH);
      figure.jiggle(0.25);
    }
    if (bumped(bumps, cut)) {
      speaker.play(THUMP);
      figure.jiggle(-0.3);
      const at = root.position.clone().setY(0.7);
      sparks.burst({
        at,
        count: 10,
        colours: [PALETTE.amber, "#fff"],
        speed: 4,
        size: 0.09,
        seconds: 0.4,
      });
    }
    // Two steps a bout, which is enough for the counter to start again with the next.
    if (sank(isInWater ? 2 : 0, cut)) {
      speaker.play(SPLASH);
      const at = root.position.clone().setY(WATER_LEVEL);
      const spray = { speed: 3, drift: { x: 0, y: 5, z: 0 }, gravity: 12 };
      sparks.burst({
        at,
        count: 50,
        colours: ["#fff", "#c9f4f7"],
        size: 0.14,
        seconds: 1,
        ...spray,
      });
    }
  }

  function update({ state, tick, elapsed, cut }: Frame<State, unknown, unknown>): void {
    const own = state.wrestlers[seat];
    const fall = Math.min(1, own.fallen * TICK / FALL_SECONDS);
    const hasWon = (state.pause > 0 || state.over) && state.winner === seat;
    const hop = hasWon ? 0.4 * Math.abs(Math.sin(tick / 8)) : 0;
    root.position.set(own.x, hop - FLOATING_DEPTH * fall * fall, -own.y);
    ring.visible = own.fallen === 0 && !hasWon;
    ring.geometry.setDrawRange(0, 6 * Math.round(RING_STEPS * (1 - own.winded / WINDED_TICKS)));

    // It turns part of the way to its rival, so that its face stays in sight.
    const rival = own.fallen === 0 ? toRival(state, own) : undefined;
    const turn = (rival?.x ?? 0) - figure.root.rotation.y;
    figure.root.rotation.y += turn * easeShare(10, elapsed, cut);
    leaning.rotation.set(-own.vy / 20, 0, -own.vx / 20);
    figure.rest();
    const stride = Math.sin(tick / 3) * Math.min(0.15, length(own.vx, own.vy) / 15);
    figure.feet.forEach((foot, index) => foot.position.z += index ? stride : -stride);
    if (hasWon || own.fallen > 0) figure.hands.forEach((hand) => hand.position.y = 0.95);
    figure.mood = own.fallen > 0
      ? "surprised"
      : hasWon
      ? "happy"
      : own.winded > 0
      ? "effort"
      : "calm";

    playEffects(state, fall === 1, cut);
    figure.update(elapsed);
  }

  return { root, update };
}
