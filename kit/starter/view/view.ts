/** A view reads the state and draws. It decides nothing. */

import {
  type Cast,
  createLights,
  easeShare,
  Particles,
  type Speaker,
  verdictOn,
  type View,
  watchCounter,
} from "fieldhouse/view";
import { Color, PerspectiveCamera, Scene } from "three";
import type { Input } from "../card.ts";
import { fullRadius } from "../rules/bout.ts";
import { game } from "../rules/game.ts";
import type { State, Tuning } from "../rules/state.ts";
import { createLagoon, createRaft, DEEP_WATER } from "./lagoon.ts";
import { createWrestler } from "./wrestler.ts";

export function createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning> {
  const radius = fullRadius(cast.labels.length);
  const [raft, lagoon, sparks] = [createRaft(), createLagoon(radius), new Particles()];
  const wrestlers = cast.labels.map(({ character }, seat) =>
    createWrestler(character, seat, sparks, speaker)
  );
  const scene = new Scene().add(
    createLights(),
    lagoon,
    raft,
    sparks.mesh,
    ...wrestlers.map(({ root }) => root),
  );
  scene.background = new Color(DEEP_WATER);
  const camera = new PerspectiveCamera(40);
  const scored = watchCounter();
  /** The radius that the camera keeps in sight, in m. It closes in as the raft shrinks. */
  let framed = radius;

  return {
    scene,
    camera,
    resize(aspect) {
      camera.aspect = aspect;
      camera.updateProjectionMatrix();
    },
    update(frame) {
      // `state` is predicted and smoothed, so it is what to draw.
      const { state, confirmed, elapsed, cut, reducedMotion } = frame;
      raft.scale.set(Math.max(0.1, state.radius), 1, Math.max(0.1, state.radius));
      for (const wrestler of wrestlers) wrestler.update(frame);
      sparks.update(elapsed, reducedMotion);
      if (scored(game.highlights(confirmed), cut)) speaker.play(verdictOn(cast, confirmed.winner));

      if (!reducedMotion) {
        framed += ((radius + state.radius) / 2 - framed) * easeShare(2, elapsed, cut);
        lagoon.rotation.y += 0.03 * elapsed;
      }
      // An upright phone needs it further back.
      camera.position.set(0, 1.9, 2.3).multiplyScalar(framed / Math.min(1, camera.aspect / 1.1));
      camera.lookAt(0, 0, 0);
    },
  };
}
