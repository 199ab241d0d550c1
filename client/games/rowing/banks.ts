/** All that there is to look at beside a river: land, plants, cottages, bridges and a crowd. */

import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Object3D,
  SphereGeometry,
} from "three";
import { type Course, START } from "../../../shared/games/rowing/courses.ts";
import { pointOn, riverLength, sectionAt } from "../../../shared/games/rowing/river.ts";
import { COLOURS } from "../../../shared/protocol/character.ts";
import { between, chance, createRandom, type Random } from "../../../shared/sim/random.ts";
import { model, part } from "../../stage/modelling.ts";
import { PALETTE } from "../../stage/palette.ts";
import { Land } from "./land.ts";
import { placeOn } from "./placing.ts";
import { BARK, type Plant, type PlantKind, PLANTS } from "./plants.ts";
import type { Theme } from "./themes.ts";

const COTTAGES = 9;
const FANS_OF_EACH_COLOUR = 7;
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

interface Scattering {
  count: number;
  along: [from: number, to: number];
  inland: Plant["inland"];
}

function scatter(
  parts: BufferGeometry[],
  { count, along, inland }: Scattering,
  { river }: Course,
  land: Land,
  random: Random,
): InstancedMesh {
  const { geometry, material } = model(parts);
  const mesh = new InstancedMesh(geometry, material, count);
  const pose = new Object3D();
  mesh.count = 0;
  for (let i = 0; i < count; i++) {
    const section = sectionAt(river, between(random, ...along));
    const way = chance(random, 0.5) ? 1 : -1;
    const { x, y } = pointOn(section, way * (section.halfWidth + between(random, ...inland)));
    // Inside a hairpin, a step away from one reach is a step into the next.
    if (land.inland(x, -y) < inland[0] - 0.5) continue;
    pose.position.set(x, land.height(x, -y), -y);
    pose.lookAt(section.x, pose.position.y, -section.y);
    pose.rotateY(between(random, -0.7, 0.7)).scale.setScalar(between(random, 0.8, 1.3));
    pose.updateMatrix();
    mesh.setMatrixAt(mesh.count++, pose.matrix);
  }
  return mesh;
}

export class Banks {
  readonly root = new Group();
  #fans: Object3D[];

  constructor(course: Course, theme: Theme) {
    const { river, finish, gates } = course;
    const land = new Land(river, theme);
    const random = createRandom(finish);
    const whole: Scattering["along"] = [0, riverLength(river)];
    const spread = (parts: BufferGeometry[], how: Scattering) =>
      scatter(parts, how, course, land, random);

    const plants = Object.entries(theme.plants).map(([kind, density]) => {
      const { inland, parts }: Plant = PLANTS[kind as PlantKind];
      const count = Math.round(density * whole[1] / 100);
      return spread(parts(theme.rock), { count, along: whole, inland });
    });
    this.#fans = [START + 15, finish].flatMap((line) =>
      COLOURS.slice(0, 5).map(({ hex }) =>
        spread(fan(hex), {
          count: FANS_OF_EACH_COLOUR,
          along: [line - 20, line + 20],
          inland: [1.5, 6],
        })
      )
    );
    const bridges = [1, gates.length - 2].map((gate) => {
      const along = gates[gate].along + 25;
      const mesh = model(bridge(sectionAt(river, along).halfWidth + 7, theme));
      return placeOn(mesh, river, { along, across: 0 });
    });
    const cottages = spread(cottage(theme), { count: COTTAGES, along: whole, inland: [7, 10] });
    this.root.add(...land.createTiles(), ...plants, ...this.#fans, ...bridges, cottages);
  }

  update(seconds: number): void {
    this.#fans.forEach((group, i) => {
      group.position.y = 0.4 * Math.abs(Math.sin(seconds * (4 + 0.3 * i) + i));
    });
  }
}
