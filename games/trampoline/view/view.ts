import { type Cast, createLights, type Speaker, type View } from "fieldhouse/view";
import { Mesh, MeshBasicMaterial, OrthographicCamera, PlaneGeometry, Scene } from "three";
import type { Input } from "../rules/input.ts";
import { isOver, type State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { Band, type Style } from "./band.ts";
import { placeLanes } from "./framing.ts";
import { LaneView } from "./lane-view.ts";
import { HOUSE, paintHouse, paintRing, paintTent } from "./scenery.ts";

/** The band plays for this screen's own performers, and for the others once those are out. */
function styleFor({ acts }: State, ownSeats: readonly number[]): Style {
  const running = acts.filter((act) => !isOver(act));
  const own = running.filter((act) => ownSeats.includes(acts.indexOf(act)));
  const heard = own.length > 0 ? own : running;
  if (heard.length === 0) return "silence";
  return heard.some(({ performer }) => performer.phase === "dancing") ? "club" : "circus";
}

/** The scene is one screen height tall, and is seen straight on. */
export function createView(cast: Cast, speaker: Speaker): View<State, Input, Tuning> {
  const camera = new OrthographicCamera(-1, 1, 0.5, -0.5, -1, 1);
  const paintings = { tent: paintTent(), ring: paintRing() };
  const lanes = cast.setup.sides.map((side) => new LaneView(side, cast, paintings, speaker));
  const band = new Band(speaker);
  const house = new Mesh(new PlaneGeometry(), new MeshBasicMaterial({ map: paintHouse() }));
  house.position.z = -0.9;
  // Drawn after the lanes, so that the part behind them costs nothing.
  house.renderOrder = 1;
  const lights = createLights({
    key: { colour: "#fff1d6", strength: 1.9, from: [-0.5, 0.9, 1] },
    fill: { sky: "#ffffff", ground: "#b08aa0", strength: 1.8 },
  });

  const scene = new Scene();
  scene.add(house, lights, ...lanes.map(({ root }) => root));
  // Each lane clips what it holds to its own edges.
  scene.onBeforeRender = (renderer) => renderer.localClippingEnabled = true;

  let aspect = 1;
  return {
    scene,
    camera,
    resize(newAspect) {
      aspect = newAspect;
      camera.left = -(camera.right = aspect / 2);
      camera.updateProjectionMatrix();
      house.scale.x = Math.max(aspect, HOUSE.width / HOUSE.height);
    },
    update(frame) {
      const placements = placeLanes(aspect, frame.confirmed, cast.ownSeats, frame.tick);
      lanes.forEach((lane, side) => lane.update(frame, placements.find((at) => at.side === side)));
      band.update(frame.tick, frame.cut ? "silence" : styleFor(frame.state, cast.ownSeats));
    },
    dispose() {
      for (const painting of Object.values(paintings)) painting.dispose();
    },
  };
}
