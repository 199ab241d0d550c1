/** One side's lane: a little theatre with its own camera height and its own lights. */

import {
  type Cast,
  easeShare,
  PALETTE,
  part,
  SIDES,
  type Speaker,
  unlitModel,
} from "fieldhouse/view";
import {
  CircleGeometry,
  Group,
  MathUtils,
  Mesh,
  Plane,
  PlaneGeometry,
  Vector2,
  Vector3,
} from "three";
import { isOver } from "../rules/state.ts";
import { Acrobat } from "./acrobat.ts";
import { Backdrop, type Paintings } from "./backdrop.ts";
import { ChargeMarks } from "./charge-marks.ts";
import { Effects } from "./effects.ts";
import { FlightGuide } from "./flight-guide.ts";
import type { ShowFrame } from "./frame.ts";
import { GUTTER, type Placement, scrollFor, VIEW } from "./framing.ts";
import { PropModels } from "./prop-models.ts";
import { Rig } from "./rig.ts";

/** How fast the circus becomes the club and back, and how fast the spotlight follows, per second. */
const SCENE_CHANGE_RATE = 9;
const CALM_SCENE_CHANGE_RATE = 4;
const SPOT_RATE = 40;
/** The camera rises this much more for a dance, in m, to keep raised hands clear of the score. */
const HEADROOM = 1.3;
const HOUSE_AFTER_FALL = 0.3;
const RIVAL_VOLUME = 0.2;
const BULBS = 25;

/** A post on each side, with bulbs: these are the walls. */
function createPosts(side: number): Mesh {
  const width = GUTTER / 2;
  const parts = [-1, 1].flatMap((way) => {
    const x = way * (VIEW.width + width) / 2;
    const bulbs = Array.from({ length: BULBS }, (_, i) => {
      const bulb = new CircleGeometry(width * 0.3, 10);
      return part(bulb.translate(x, (i + 0.5) * VIEW.height / BULBS, 0.1), PALETTE.cream);
    });
    const post = new PlaneGeometry(width, VIEW.height).translate(x, VIEW.height / 2, 0);
    const sill = new PlaneGeometry(VIEW.width + GUTTER, width)
      .translate(0, (VIEW.height + way * (VIEW.height + width)) / 2, 0);
    return [part(post, SIDES[side].hex), part(sill, SIDES[side].hex), ...bulbs];
  });
  return unlitModel(parts);
}

export class LaneView {
  /** In metres, from the middle of the bottom of the view. */
  readonly root = new Group();
  /** What scrolls, in the rules' own coordinates. */
  #world = new Group();
  #edges = [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([x, y]) => new Plane(new Vector3(x, y, 0)));
  #lighting = { spot: new Vector2(), scroll: 0, line: 0, club: 0, house: 1 };
  #backdrop: Backdrop;
  #acrobat: Acrobat;
  #rig: Rig;
  #effects: Effects;
  #marks = new ChargeMarks();
  #props = new PropModels();
  #guide = new FlightGuide();
  #own: boolean;
  #pan = 0;

  constructor(private readonly side: number, cast: Cast, paintings: Paintings, speaker: Speaker) {
    this.#own = cast.ownSeats.includes(side);
    const loudness = this.#own ? 1 : cast.ownSeats.length > 0 ? RIVAL_VOLUME : 0.6;
    this.#backdrop = new Backdrop(paintings);
    this.#backdrop.mesh.position.z = -5;
    this.#acrobat = new Acrobat(cast.labels[side].character, side);
    this.#rig = new Rig(side);
    this.#effects = new Effects(this.#acrobat, {
      play: (sound, { volume = 1, pitch } = {}) =>
        speaker.play(sound, { volume: volume * loudness, pitch, pan: this.#pan }),
    });
    this.#world.add(
      ...[this.#acrobat, this.#rig, this.#marks, this.#props].map(({ group }) => group),
      this.#guide.mesh,
      this.#effects.particles.mesh,
    );
    this.#world.traverse((object) => {
      if (object instanceof Mesh) object.material.clippingPlanes = this.#edges;
    });
    this.root.add(this.#backdrop.mesh, createPosts(side), this.#world);
  }

  /** Without a placement the lane is hidden, and silent. */
  update(frame: ShowFrame, placement: Placement | undefined): void {
    const unseen = !this.root.visible;
    this.root.visible = placement !== undefined;
    if (!placement) return;
    this.#place(placement);

    const { tick, tuning, reducedMotion } = frame;
    const act = frame.state.acts[this.side];
    const { phase, y } = act.performer;
    const ease = (rate: number) => easeShare(rate, frame.elapsed, frame.cut || unseen);
    const change = ease(reducedMotion ? CALM_SCENE_CHANGE_RATE : SCENE_CHANGE_RATE);
    const lighting = this.#lighting;
    lighting.line = tuning.danceHeight - VIEW.bottom;
    lighting.club = MathUtils.lerp(lighting.club, Number(phase === "dancing"), change);
    lighting.house = MathUtils.lerp(
      lighting.house,
      phase === "fallen" ? HOUSE_AFTER_FALL : 1,
      change,
    );
    lighting.scroll = scrollFor(y) + HEADROOM * lighting.club;
    const lift = this.#world.position.y = -VIEW.bottom - lighting.scroll;

    const acrobat = this.#acrobat;
    acrobat.update(act, frame, lighting.scroll, lighting.club, this.#backdrop.glow);
    lighting.spot.lerp(new Vector2(acrobat.spot.x, acrobat.spot.y + lift), ease(SPOT_RATE));
    this.#backdrop.update(lighting, tick, reducedMotion);
    this.#rig.update(act, tick);
    this.#marks.update(act, acrobat.place, tuning);
    this.#props.update(act, frame);
    this.#guide.update(act.performer, tuning, frame.guides && this.#own && !isOver(act));
    this.#effects.update(this.side, frame, unseen);
  }

  #place({ x, y, height }: Placement): void {
    const metre = height / VIEW.height;
    this.root.position.set(x, y - height / 2, 0);
    this.root.scale.setScalar(metre);
    this.#pan = MathUtils.clamp(x, -0.7, 0.7);
    for (const edge of this.#edges) {
      const { normal } = edge;
      const reach = normal.x === 0 ? height / 2 : metre * VIEW.width / 2;
      edge.constant = reach - normal.x * x - normal.y * y;
    }
  }
}
