import type { Stick } from "fieldhouse/rules";
import { type Character, model, paintTexture, PALETTE, part, SIDES } from "fieldhouse/view";
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  type Material,
  Mesh,
  MeshLambertMaterial,
  Shape,
  Vector2,
} from "three";
import { HULL } from "../rules/hull.ts";
import { type Paddle, PADDLES } from "../rules/input.ts";
import type { Boat } from "../rules/state.ts";
import { Paddler } from "./paddler.ts";
import { placeAt } from "./placing.ts";

const GHOST_OPACITY = 0.38;

/** The outline that collides, rounded between its bow and its stern. */
function outline(long: number, wide: number): Shape {
  const points = HULL.corners.map(({ x, y }) => new Vector2(x * long, y * wide));
  const stern = points.length / 2;
  return new Shape().moveTo(points[0].x, points[0].y)
    .splineThru(points.slice(1, stern + 1))
    .splineThru([...points.slice(stern + 1), points[0]]);
}

/** One layer of the hull, with its bow toward +z and its ends swept up. */
function layer(shape: Shape, foot: number, depth: number, colour: string): BufferGeometry {
  const slab = new ExtrudeGeometry(shape, { depth, bevelEnabled: false, curveSegments: 4 })
    .rotateX(-Math.PI / 2).rotateY(-Math.PI / 2).translate(0, foot, 0);
  const position = slab.getAttribute("position");
  for (let i = 0; i < position.count; i++) {
    const [y, z] = [position.getY(i), position.getZ(i)];
    position.setY(i, y * (1 + 0.13 * z * z));
  }
  return part(slab, colour);
}

function hullParts(colour: string): BufferGeometry[] {
  const open = (long: number, wide: number, rim: number) => {
    const shape = outline(long, wide);
    shape.holes.push(outline(long - rim, wide - 1.3 * rim));
    return shape;
  };
  return [
    layer(outline(0.96, 0.94), -0.1, 0.19, PALETTE.maple),
    layer(open(1, 1, 0.08), -0.1, 0.46, colour),
    layer(open(1.02, 1.04, 0.1), 0.34, 0.06, PALETTE.cream),
    ...[[-0.2, 1.5, 0.5], [1.2, 1.15, 0.25], [-1.25, 1.15, 0.25]].map(([z, wide, deep]) =>
      part(new BoxGeometry(wide, 0.06, deep).translate(0, 0.26, z), "#a8733f")
    ),
    part(new CylinderGeometry(0.025, 0.025, 1.3, 5).translate(0, 1.15, 2.2), PALETTE.cream),
  ];
}

function pennant(side: number): Mesh {
  const map = paintTexture(64, 48, (pen) => {
    pen.fillStyle = SIDES[side].hex;
    pen.fillRect(0, 0, 64, 48);
    Object.assign(pen, { fillStyle: PALETTE.night, font: "34px sans-serif", textAlign: "center" });
    pen.fillText(SIDES[side].mark, 32, 35);
  });
  const cloth = new BoxGeometry(0.56, 0.42, 0.01).translate(0.28, 0, 0);
  const flag = new Mesh(cloth, new MeshLambertMaterial({ map }));
  flag.position.set(0, 1.58, 2.2);
  return flag;
}

/** A boat and its crew. */
export class BoatModel {
  readonly root = new Group();
  readonly paddlers: readonly Paddler[];
  #hull = new Group();
  #pennant: Mesh;

  constructor(side: number, crew: readonly Character[], colour: string = SIDES[side].hex) {
    this.paddlers = PADDLES.map((paddle) => new Paddler(crew[paddle] ?? crew[0], side, paddle));
    this.#pennant = pennant(side);
    this.#hull.add(model(hullParts(colour)), this.#pennant);
    this.#hull.add(...this.paddlers.map(({ figure }) => figure.root));
    this.#hull.rotation.order = "YXZ";
    this.root.add(this.#hull);
  }

  /** Makes it see-through, as the boat of a recorded run. */
  asGhost(): this {
    this.#pennant.visible = false;
    this.root.traverse((object) => {
      const material = (object as Mesh).material as Material | undefined;
      if (material) Object.assign(material, { transparent: true, opacity: GHOST_OPACITY });
    });
    return this;
  }

  update(boat: Boat, stickOf: (paddle: Paddle) => Stick, seconds: number, elapsed: number): void {
    placeAt(this.root, boat);
    const speed = Math.hypot(boat.vx, boat.vy);
    const swell = seconds * 2.1 + boat.x / 3 + boat.y / 4;
    this.#hull.position.y = 0.02 * Math.sin(swell);
    this.#hull.rotation.set(
      0.012 * Math.cos(swell) - 0.004 * speed,
      Math.PI / 2,
      0.02 * Math.sin(0.7 * swell) + 0.06 * Math.tanh(boat.spin),
    );
    this.#pennant.rotation.y = 0.7 + 0.25 * Math.sin(seconds * 9);
    for (const paddle of PADDLES) {
      const finished = boat.finishMs > 0;
      this.paddlers[paddle].update(
        boat.rowers[paddle],
        stickOf(paddle),
        finished,
        seconds,
        elapsed,
      );
    }
  }
}
