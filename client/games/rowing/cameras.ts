import { ArrayCamera, type Camera, Vector2, Vector4, type WebGLRenderer } from "three";
import { placeOf } from "../../../shared/games/rowing/race.ts";
import type { Boat, State } from "../../../shared/games/rowing/state.ts";
import type { Frame } from "../contract.ts";
import { ChaseCamera } from "./chase-camera.ts";
import { paneGrid } from "./panes.ts";

/** A camera that follows the leader changes boats for a lead of this many metres. */
const CLEAR_LEAD = 4;

/** One chase camera for each pane of the screen. */
export class Cameras {
  readonly camera: Camera;
  #chasers: ChaseCamera[];
  #grid;
  #leader = 0;
  #pixels = new Vector2();

  constructor(private readonly sides: readonly number[]) {
    const { columns, rows } = this.#grid = paneGrid(sides.length, 1);
    this.#chasers = Array.from({ length: columns * rows }, () => new ChaseCamera());
    this.camera = this.#chasers.length > 1 ? new ArrayCamera(this.#chasers) : this.#chasers[0];
  }

  resize(aspect: number): void {
    const { columns, rows } = this.#grid = paneGrid(this.sides.length, aspect);
    for (const chaser of this.#chasers) chaser.fit(aspect * rows / columns);
  }

  /** Call before each render: the panes of a split screen are measured in pixels. */
  layOut(renderer: WebGLRenderer): void {
    if (this.#chasers.length === 1) return;
    const { columns, rows } = this.#grid;
    renderer.getDrawingBufferSize(this.#pixels);
    const [width, height] = [Math.ceil(this.#pixels.x / columns), Math.ceil(this.#pixels.y / rows)];
    this.#chasers.forEach((chaser, pane) => {
      const [column, row] = [pane % columns, rows - 1 - Math.floor(pane / columns)];
      (chaser.viewport ??= new Vector4()).set(column * width, row * height, width, height);
    });
  }

  isOn(side: number): boolean {
    return this.sides.length > 0 ? this.sides.includes(side) : side === this.#leader;
  }

  update({ state: { boats }, elapsed, cut, reducedMotion }: Frame<State, unknown, unknown>): void {
    this.#findLeader(boats, cut);
    this.#chasers.forEach((chaser, pane) =>
      chaser.follow(boats[this.sides[pane] ?? this.#leader], elapsed, cut, reducedMotion)
    );
  }

  #findLeader(boats: readonly Boat[], cut: boolean): void {
    const first = boats.findIndex((boat) => placeOf(boats, boat) === 0);
    const lead = boats[first].along - boats[this.#leader].along;
    if (cut || lead > CLEAR_LEAD || boats[first].finishMs > 0) this.#leader = first;
  }
}
