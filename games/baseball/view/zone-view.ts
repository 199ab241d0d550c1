/** The graphics over the plate: the strike zone, the pitcher's reticle, and the batter's rings. */

import { type Cast, PALETTE } from "fieldhouse/view";
import {
  type BufferGeometry,
  CircleGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { outsideZone, targetOf } from "../rules/duel/pitch.ts";
import { ZONE } from "../rules/field.ts";
import {
  type BaseballFrame,
  batsHere,
  isPlateShot,
  phaseClock,
  pitchesInPrivate,
} from "./frame.ts";
import { swingCue } from "./swing-cue.ts";

type Graphic = Mesh<BufferGeometry, MeshBasicMaterial>;

/** In metres. The timing ring shrinks by `CLOSING` each tick, until it meets the inner one. */
const RING = 0.11;
const CLOSING = 0.016;
/** The rings are green within this many ticks of a perfect swing. */
const NOW = 3;
const COLOURS = { now: "#8dff6a", strike: "#ff6b4a", ball: "#3cc4f0" };

function graphic(shapes: BufferGeometry[], color: string, opacity = 1): Graphic {
  const look = { color, opacity, transparent: true, depthWrite: false, toneMapped: false };
  return new Mesh(mergeGeometries(shapes), new MeshBasicMaterial(look));
}

/** A dark edge keeps it clear against both grass and dirt. */
function edgedRing(inner: number, outer: number): Graphic {
  const edge = new RingGeometry(outer, outer + (outer - inner) / 2, 40);
  const ring = graphic([new RingGeometry(inner, outer, 40)], PALETTE.cream);
  return ring.add(graphic([edge], PALETTE.night, 0.7));
}

/** Lines across the zone both ways, at shares of its half-width and half-height. */
function rules(shares: number[], width: number): BufferGeometry[] {
  const { halfWidth, halfHeight } = ZONE;
  return shares.flatMap((share) => [
    new PlaneGeometry(width, 2 * halfHeight + width).translate(share * halfWidth, 0, 0),
    new PlaneGeometry(2 * halfWidth - width, width).translate(0, share * halfHeight, 0),
  ]);
}

function createZone(): Group {
  const zone = new Group().add(
    graphic([new PlaneGeometry(2 * ZONE.halfWidth, 2 * ZONE.halfHeight)], PALETTE.night, 0.3),
    graphic(rules([-1 / 3, 1 / 3], 0.006), PALETTE.cream, 0.3),
    graphic(rules([-1, 1], 0.016), PALETTE.cream, 0.95),
  );
  zone.position.y = ZONE.middle;
  return zone;
}

function createReticle(): Graphic {
  const hairs = [0, 1, 2, 3].map((quarter) =>
    new PlaneGeometry(0.018, 0.08).translate(0, 0.1, 0).rotateZ(quarter * Math.PI / 2)
  );
  const rings = [new RingGeometry(0.075, 0.097, 24), new CircleGeometry(0.016, 10)];
  return graphic([...hairs, ...rings], PALETTE.amber);
}

export class ZoneView {
  readonly root = new Group();
  #reticle = createReticle();
  #target = edgedRing(RING - 0.022, RING);
  #timing = edgedRing(0.9, 1);
  /** Where the last pitch crossed the plate. */
  #mark = graphic([new CircleGeometry(0.05, 16)], PALETTE.cream);

  constructor(private readonly cast: Cast) {
    this.#mark.add(graphic([new RingGeometry(0.05, 0.064, 16)], "#ffffff"));
    const marks = [this.#mark, this.#reticle, this.#target, this.#timing];
    this.root.add(createZone(), ...marks);
    let layer = 1;
    this.root.traverse((object) => object instanceof Mesh && (object.renderOrder = layer++));
  }

  update(frame: BaseballFrame): void {
    const { state } = frame;
    const { phase, pitch, book, ball, swing } = state;
    this.root.visible = isPlateShot(state) && phase !== "play";

    this.#reticle.visible = phase === "ready" && !state.thrown &&
      pitchesInPrivate(this.cast, state);
    if (this.#reticle.visible) {
      const { aimX, aimY } = frame.inputs[1 - book.batting];
      const { x, y } = targetOf(aimX, aimY);
      this.#reticle.position.set(x, y, 0);
    }

    const caught = phase === "call" || (phase === "pitch" && ball.mode === "held");
    this.#mark.visible = caught || (phase === "ready" && book.balls + book.strikes > 0);
    this.#mark.position.set(pitch.x, pitch.z, 0);
    this.#mark.material.color.set(
      outsideZone(pitch.x, pitch.z) > 0 ? COLOURS.ball : COLOURS.strike,
    );

    const waiting = batsHere(this.cast, state) && !caught && swing.kind === "none" &&
      !swing.bunting;
    const cue = waiting ? swingCue(state, phaseClock(frame)) : null;
    this.#target.visible = this.#timing.visible = cue !== null;
    if (!cue) return;
    const now = Math.abs(cue.ticksLeft) <= NOW;
    this.#target.position.set(cue.x, cue.y, 0);
    this.#target.material.color.set(now ? COLOURS.now : PALETTE.cream);
    this.#timing.visible = cue.ticksLeft > -NOW;
    this.#timing.position.copy(this.#target.position);
    this.#timing.scale.setScalar(RING + CLOSING * Math.max(0, cue.ticksLeft));
    this.#timing.material.color.set(now ? COLOURS.now : PALETTE.amber);
  }
}
