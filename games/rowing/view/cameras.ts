import { ticksIn } from "fieldhouse/rules";
import type { Frame } from "fieldhouse/view";
import { ArrayCamera, type Camera, Vector2, Vector4, type WebGLRenderer } from "three";
import { placeOf } from "../rules/race.ts";
import type { Boat, State } from "../rules/state.ts";
import { ChaseCamera } from "./chase-camera.ts";
import { paneGrid } from "./panes.ts";

/** A camera that follows the leader changes boats for a lead of this many metres. */
const CLEAR_LEAD = 4;
/** A crew that has finished sees itself for this long, and then whoever is still racing. */
const VICTORY_TICKS = ticksIn(4);

/** The side that a pane shows, when it belongs to `side`. */
export function sideToShow(boats: readonly Boat[], side: number, tick: number): number {
  const { finishMs, callAt } = boats[side];
  if (finishMs === 0 || tick - callAt < VICTORY_TICKS) return side;
  // The last boat is the one that everyone is waiting for.
  const last = boats.findIndex((boat) => placeOf(boats, boat) === boats.length - 1);
  return last >= 0 && boats[last].finishMs === 0 ? last : side;
}

/** One chase camera for each pane of the screen. */
export class Cameras {
  readonly camera: Camera;
  #chasers: ChaseCamera[];
  #grid;
  #leader = 0;
  /** By pane. */
  #shown: number[] = [];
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
    return this.#shown.slice(0, Math.max(1, this.sides.length)).includes(side);
  }

  update(frame: Frame<State, unknown, unknown>): void {
    const { state: { boats }, confirmed, tick, elapsed, cut, reducedMotion } = frame;
    this.#findLeader(boats, cut);
    this.#chasers.forEach((chaser, pane) => {
      const side = sideToShow(confirmed.boats, this.sides[pane] ?? this.#leader, tick);
      chaser.follow(boats[side], elapsed, cut || side !== this.#shown[pane], reducedMotion);
      this.#shown[pane] = side;
    });
  }

  #findLeader(boats: readonly Boat[], cut: boolean): void {
    const first = boats.findIndex((boat) => placeOf(boats, boat) === 0);
    const lead = boats[first].along - boats[this.#leader].along;
    if (cut || lead > CLEAR_LEAD || boats[first].finishMs > 0) this.#leader = first;
  }
}
