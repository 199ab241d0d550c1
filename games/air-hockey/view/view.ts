import { type Cast, PALETTE, SIDES, type Speaker, type View } from "fieldhouse/view";
import { Color, Group, PerspectiveCamera, Scene } from "three";
import type { Input } from "../card.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { frameTable } from "./camera.ts";
import { Effects } from "./effects.ts";
import { Guide } from "./guide.ts";
import { createHall } from "./hall.ts";
import { Onlooker } from "./onlooker.ts";
import { MalletModel, PuckModel } from "./pieces.ts";
import { Table } from "./table.ts";
import { Trail } from "./trail.ts";

export function createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning> {
  const ownSeat = cast.ownSeats.length === 1 ? cast.ownSeats[0] : null;
  const camera = new PerspectiveCamera(40, 1, 0.5, 20);
  const table = new Table();
  const mallets = [new MalletModel(0), new MalletModel(1)];
  const puck = new PuckModel();
  const trail = new Trail();
  const guides = cast.ownSeats.map((seat) => new Guide(seat));
  const effects = new Effects(cast, table, camera, speaker);
  const onlookers = cast.labels.map(({ character }, seat) => new Onlooker(character, seat));

  const shaken = new Group().add(
    ...[table, puck, effects, ...mallets].map(({ root }) => root),
    ...[trail, ...guides].map(({ mesh }) => mesh),
  );
  const scene = new Scene().add(createHall(), shaken, ...onlookers.map(({ root }) => root));
  scene.background = new Color(PALETTE.night);

  return {
    scene,
    camera,

    resize(aspect) {
      frameTable(camera, ownSeat, aspect);
      for (const onlooker of onlookers) {
        onlooker.standFor(ownSeat);
        onlooker.root.visible = aspect >= 1;
      }
    },

    update(frame) {
      const { state, confirmed, tuning, tick, elapsed } = frame;
      effects.update(frame);
      table.update(confirmed.mallets.map(({ goals }) => goals), tuning, elapsed);
      mallets.forEach((model, seat) => model.update(state.mallets[seat], tuning, elapsed));
      puck.update(state, tuning);
      for (const guide of guides) guide.update(state, tuning, frame.guides);
      for (const onlooker of onlookers) onlooker.update(frame);

      if (frame.cut || state.touch === "none") trail.clear();
      else if (state.phase === "play") trail.extend(state.puck, tick, SIDES[state.toucher].hex);
      trail.draw(tick, tuning.puckRadius);

      shaken.position.randomDirection().multiplyScalar(frame.reducedMotion ? 0 : effects.jolt);
    },
  };
}
