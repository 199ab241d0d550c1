/** All that there is to look at beside a river: land, plants, cottages, bridges and a crowd. */

import { between, chance, createRandom, nextShare } from "fieldhouse/rules";
import { COLOURS, model, PALETTE, part } from "fieldhouse/view";
import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  type Mesh,
  Object3D,
  SphereGeometry,
} from "three";
import { type Course, START } from "../rules/courses.ts";
import { pointOn, type River, riverLength, sectionAt } from "../rules/river.ts";
import { Land } from "./land.ts";
import { placeOn } from "./placing.ts";
import { BARK, type Plant, type PlantKind, PLANTS } from "./plants.ts";
import type { Theme } from "./themes.ts";

/** All that stands on a stretch is one mesh, which is skipped when it is out of view. */
const STRETCH_METRES = 50;
const COTTAGES_A_STRETCH = 0.6;
/** Each crowd jumps to its own beat. */
const CROWDS_A_LINE = 3;
/** In metres: the height of a bridge's deck over mid-river, clear of the chase camera. */
const BRIDGE_HEIGHT = 8.5;
const BRIDGE_PLANKS = 19;

function block(colour: string, size: number[], at: number[]): BufferGeometry {
  return part(new BoxGeometry(...size).translate(at[0], at[1], at[2]), colour);
}

function cottage({ roof }: Theme): BufferGeometry[] {
  const gable = new CylinderGeometry(2.9, 2.9, 6.2, 3).rotateX(-Math.PI / 2).scale(1.1, 0.62, 1);
  return [
    block(PALETTE.cream, [4.4, 5, 5.4], [0, 0.6, 0]),
    part(gable.translate(0, 3.9, 0), roof),
    block(BARK, [0.7, 2, 0.7], [1.2, 5, 1.2]),
    block(BARK, [1, 2.2, 5.5], [0, 0.9, 0]),
    ...[-1.3, 1.3].map((z) => block(PALETTE.amber, [4.5, 0.9, 0.9], [0, 1.8, z])),
  ];
}

function fan(colour: string): BufferGeometry[] {
  const eyes = [-0.16, 0.16].map((x) =>
    part(new SphereGeometry(0.08, 4, 3).translate(x, 1.15, 0.42), PALETTE.night)
  );
  return [part(new CapsuleGeometry(0.45, 0.7, 2, 6).translate(0, 0.75, 0), colour), ...eyes];
}

/** An arch that spans z, and so crosses a river that it is placed on. */
function bridge(halfSpan: number, { roof }: Theme): BufferGeometry[] {
  const plank = 2 * halfSpan / (BRIDGE_PLANKS - 1);
  return Array.from({ length: BRIDGE_PLANKS }, (_, i) => {
    const share = 2 * i / (BRIDGE_PLANKS - 1) - 1;
    const slope = 2 * BRIDGE_HEIGHT * share / halfSpan;
    const long = plank * Math.hypot(1, slope) + 0.1;
    return [
      block(BARK, [3.4, 0.7, long], [0, 0, 0]),
      ...[-1.6, 1.6].flatMap((x) => [
        block(roof, [0.25, 0.25, long], [x, 1.4, 0]),
        block(PALETTE.maple, [0.22, 1.3, 0.22], [x, 0.8, 0]),
      ]),
    ].map((piece) =>
      piece.rotateX(Math.atan(slope))
        .translate(0, BRIDGE_HEIGHT * (1 - share * share), share * halfSpan)
    );
  }).flat();
}

/** Stands copies of a model on the banks between two distances down the river. */
type Scatter = (
  parts: BufferGeometry[],
  count: number,
  inland: Plant["inland"],
) => BufferGeometry[];

function scatterer(river: River, land: Land, from: number, to: number): Scatter {
  const random = createRandom(from, river.length);
  const pose = new Object3D();
  return (parts, count, inland) => {
    const { geometry } = model(parts);
    // Rounding at random keeps the density of something that is rarer than one to a stretch.
    return Array.from({ length: Math.floor(count + nextShare(random)) }).flatMap(() => {
      const section = sectionAt(river, between(random, from, to));
      const way = chance(random, 0.5) ? 1 : -1;
      const { x, y } = pointOn(section, way * (section.halfWidth + between(random, ...inland)));
      // Inside a hairpin, a step away from one reach is a step into the next.
      if (land.inland(x, -y) < inland[0] - 0.5) return [];
      pose.position.set(x, land.height(x, -y), -y);
      pose.lookAt(section.x, pose.position.y, -section.y);
      pose.rotateY(between(random, -0.7, 0.7)).scale.setScalar(between(random, 0.8, 1.3));
      pose.updateMatrix();
      return geometry.clone().applyMatrix4(pose.matrix);
    });
  };
}

function createStretch(scatter: Scatter, theme: Theme): Mesh {
  const plants = Object.entries(theme.plants).flatMap(([kind, count]) => {
    const { inland, parts }: Plant = PLANTS[kind as PlantKind];
    return scatter(parts(theme.rock), count, inland);
  });
  return model([...plants, ...scatter(cottage(theme), COTTAGES_A_STRETCH, [7, 10])]);
}

export class Banks {
  readonly root = new Group();
  #fans: Object3D[];

  constructor({ river, finish, gates }: Course, theme: Theme) {
    const land = new Land(river, theme);
    for (let from = 0; from < riverLength(river); from += STRETCH_METRES) {
      const to = Math.min(from + STRETCH_METRES, riverLength(river));
      this.root.add(createStretch(scatterer(river, land, from, to), theme));
    }
    this.#fans = [START + 15, finish].flatMap((line) => {
      const scatter = scatterer(river, land, line - 20, line + 20);
      const crowd = () => COLOURS.flatMap(({ hex }) => scatter(fan(hex), 1.5, [1.5, 6]));
      return Array.from({ length: CROWDS_A_LINE }, () => model(crowd()));
    });
    const bridges = [1, gates.length - 2].map((gate) => {
      const along = gates[gate].along + 25;
      const mesh = model(bridge(sectionAt(river, along).halfWidth + 7, theme));
      return placeOn(mesh, river, { along, across: 0 });
    });
    this.root.add(...land.createTiles(), ...this.#fans, ...bridges);
  }

  update(seconds: number): void {
    this.#fans.forEach((group, i) => {
      group.position.y = 0.4 * Math.abs(Math.sin(seconds * (4 + 0.3 * i) + i));
    });
  }
}
