import { type Character, Figure, model, PALETTE, part, SIDES } from "fieldhouse/view";
import { CylinderGeometry, Group, MathUtils } from "three";
import { isShooting } from "../rules/state.ts";
import { facing } from "../rules/table.ts";
import { place } from "./decal.ts";
import type { HockeyFrame } from "./frame.ts";
import { TABLE_HEIGHT } from "./table.ts";

/** In m. */
const HEIGHT = 0.42;
const STAND_HEIGHT = 0.3;
const HOP_HEIGHT = 0.3;
/** With the table seen from the side, there is only the strip above the far rail. */
const SIDE_ON_SCALE = 0.75;
const HOPS_PER_TICK = 1 / 22;

/** A player's character, who stands by the table, follows the puck and takes each goal to heart. */
export class Onlooker {
  readonly root = new Group();
  #figure: Figure;

  constructor(character: Character, private readonly seat: number) {
    this.#figure = new Figure(character, seat);
    const drop = STAND_HEIGHT / (SIDE_ON_SCALE * HEIGHT);
    const stand = model([
      part(
        new CylinderGeometry(0.46, 0.52, drop, 24).translate(0, -drop / 2 - 0.01, 0),
        PALETTE.slate,
      ),
      part(new CylinderGeometry(0.5, 0.5, 0.08, 24).translate(0, -0.04, 0), SIDES[seat].hex),
    ]);
    this.root.add(this.#figure.root, stand);
  }

  /** Stands where the camera sees its face, and it hides none of the table. */
  standFor(ownSeat: number | null): void {
    const way = facing(this.seat);
    const spot = ownSeat === null
      ? { x: -1.02, y: -0.9 * way }
      : { x: -1.12 * way, y: (this.seat === ownSeat ? -0.05 : 0.55) * facing(ownSeat) };
    this.root.scale.setScalar(ownSeat === null ? SIDE_ON_SCALE * HEIGHT : HEIGHT);
    place(this.root, spot, STAND_HEIGHT - TABLE_HEIGHT);
    const toward = ownSeat === null ? { x: 1.5, z: 0 } : { x: 0, z: 1.2 * facing(ownSeat) };
    this.root.lookAt(toward.x, this.root.position.y, toward.z);
  }

  update({ state, confirmed, tick, elapsed, reducedMotion }: HockeyFrame): void {
    const figure = this.#figure;
    const afterGoal = confirmed.phase === "goal" || confirmed.phase === "over";
    const cheering = afterGoal && confirmed.holder !== this.seat;
    const shooting = isShooting(state.mallets[this.seat]);
    figure.mood = cheering ? "happy" : afterGoal ? "sad" : shooting ? "effort" : "calm";
    figure.lookAt(afterGoal ? null : { x: state.puck.x, y: 0, z: -state.puck.y });

    const lean = cheering ? -0.25 : afterGoal || shooting ? 0.2 : -0.1;
    figure.trunk.rotation.x = MathUtils.damp(figure.trunk.rotation.x, lean, 14, elapsed);
    const hop = Math.abs(Math.sin(Math.PI * tick * HOPS_PER_TICK));
    figure.root.position.y = cheering && !reducedMotion ? HOP_HEIGHT * hop : 0;
    figure.rest();
    if (cheering) { for (const hand of figure.hands) hand.position.y = 0.95; }
    else if (shooting && !afterGoal) figure.hands[0].position.set(-0.25, 0.5, 0.6);
    figure.update(elapsed);
  }
}
