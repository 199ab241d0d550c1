import { seatsOf, sideCount, TICK } from "fieldhouse/rules";
import {
  type Cast,
  characterFrom,
  createLights,
  Particles,
  type Speaker,
  type View,
  watchCounter,
} from "fieldhouse/view";
import { Fog, Scene } from "three";
import type { CourseId } from "../card.ts";
import { courseOf } from "../rules/courses.ts";
import type { Input } from "../rules/input.ts";
import { flowUnder, stickOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { Banks } from "./banks.ts";
import { BoatEffects } from "./boat-effects.ts";
import { BoatModel } from "./boat-model.ts";
import { Cameras } from "./cameras.ts";
import { SIGHT_METRES } from "./chase-camera.ts";
import { BUOY_SPACING, createBuoyField, createFurniture, createLog, FOAM } from "./furniture.ts";
import { noiseTexture } from "./noise.ts";
import { ownSides } from "./panes.ts";
import { placeAt } from "./placing.ts";
import { Ripples } from "./ripples.ts";
import { createSky } from "./sky.ts";
import { THEMES } from "./themes.ts";
import { Wake, wakeTexture } from "./wake.ts";
import { Water } from "./water.ts";

const CLEAR_METRES = 45;

export function createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning> {
  const { setup, labels } = cast;
  const course = courseOf(setup);
  const theme = THEMES[setup.options.course as CourseId];
  const scene = new Scene();
  scene.fog = new Fog(theme.sky.haze, CLEAR_METRES, SIGHT_METRES);
  const cameras = new Cameras(ownSides(cast));
  scene.onBeforeRender = (renderer) => cameras.layOut(renderer);

  const noise = noiseTexture();
  const water = new Water(course?.river ?? null, theme, noise);
  const banks = course && new Banks(course, theme);
  const buoys = course ? null : createBuoyField();
  const logs = course?.logs.map(createLog) ?? [];
  const around = { particles: new Particles(400), ripples: new Ripples(), speaker };
  const foam = wakeTexture();
  const crews = Array.from({ length: sideCount(setup) }, (_, side) => {
    const crew = seatsOf(setup, side).map((seat) => labels[seat].character);
    const model = new BoatModel(side, crew);
    const effects = new BoatEffects(model, around);
    return { model, effects, wake: new Wake(foam), called: watchCounter() };
  });
  const ghost = new BoatModel(0, [characterFrom(0), characterFrom(1)], FOAM).asGhost();

  const lights = createLights({
    key: { colour: theme.sky.sun, strength: 1.8, from: [-2, 3, 2.4] },
    fill: { sky: "#eef4ff", ground: theme.ground.bands[0], strength: 1.6 },
  });
  scene.add(lights, createSky(theme, noise), water.mesh, ghost.root, ...logs);
  scene.add(around.particles.mesh, around.ripples.mesh);
  scene.add(...crews.flatMap(({ model, wake }) => [model.root, wake.mesh]));
  if (course && banks) scene.add(banks.root, ...createFurniture(course, theme));
  if (buoys) scene.add(buoys);

  return {
    scene,
    camera: cameras.camera,
    resize: (aspect) => cameras.resize(aspect),
    dispose: () => noise.dispose(),
    update(frame) {
      const { state, confirmed, inputs, tuning, elapsed, cut } = frame;
      const seconds = frame.tick * TICK;
      cameras.update(frame);
      water.update(seconds, tuning.current);
      banks?.update(frame.reducedMotion ? 0 : seconds);
      state.logs.forEach((log, i) => placeAt(logs[i], log).position.y = Math.sin(seconds * 2) / 80);
      buoys?.position.set(state.boats[0].x, 0, -state.boats[0].y)
        .divideScalar(BUOY_SPACING).round().multiplyScalar(BUOY_SPACING);

      crews.forEach(({ model, effects, wake, called }, side) => {
        const boat = state.boats[side];
        model.update(boat, (paddle) => stickOf(inputs, side, paddle), seconds, elapsed);
        effects.update(boat, confirmed.boats[side], frame, cameras.isOn(side));
        const towed = called(boat.callAt, cut) && boat.call === "tow";
        if (cut || towed) wake.clear();
        wake.update(boat, flowUnder(boat, course, tuning), elapsed);
      });
      const rival = frame.ghost?.boats[0];
      ghost.root.visible = rival !== undefined;
      if (rival) ghost.update(rival, (paddle) => rival.rowers[paddle], seconds, elapsed);
      around.particles.update(elapsed, frame.reducedMotion);
      around.ripples.update(elapsed);
    },
  };
}
