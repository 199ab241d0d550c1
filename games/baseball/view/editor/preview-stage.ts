/** One player in a uniform, turning on a patch of infield. */

import {
  createLights,
  type Figure,
  free,
  model,
  PALETTE,
  part,
  reducedMotion,
} from "fieldhouse/view";
import {
  CylinderGeometry,
  Group,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { type Dress, dressedFigure } from "../players/uniform.ts";

const PIXELS = 480;
/** It sways this far each way, in radians, so that the front stays in sight. */
const SWAY = 0.55;
const SWAY_RATE = 0.8;
const LONGEST_FRAME_SECONDS = 0.05;
const MODEL_PLAYER = 6;

export class PreviewStage {
  /** How far the player has been turned by hand, in radians. */
  turn = 0;
  #renderer: WebGLRenderer;
  #scene = new Scene();
  #camera = new PerspectiveCamera(26, 1, 0.5, 10);
  #turntable = new Group();
  #figure: Figure | null = null;
  #wanted: Dress | null = null;
  #seconds = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#renderer.setSize(PIXELS, PIXELS, false);
    const lights = createLights({
      key: { colour: "#ffffff", strength: 1.6, from: [1, 2, 3] },
      fill: { sky: "#ffffff", ground: PALETTE.slate, strength: 1.9 },
    });
    this.#turntable.add(model([
      part(new CylinderGeometry(0.62, 0.64, 0.05, 40).translate(0, -0.05, 0), PALETTE.turf),
      part(new CylinderGeometry(0.44, 0.5, 0.04, 40).translate(0, -0.02, 0), PALETTE.maple),
    ]));
    this.#scene.add(lights, this.#turntable);
    this.#camera.position.set(0, 1.05, 3.1);
    this.#camera.lookAt(0, 0.45, 0);
    this.#renderer.setAnimationLoop((ms) => this.#draw(ms / 1000));
  }

  /** Takes effect on the next frame, so a colour being dragged costs one figure a frame. */
  dress(dress: Dress): void {
    this.#wanted = dress;
  }

  dispose(): void {
    this.#renderer.setAnimationLoop(null);
    free(this.#scene);
    this.#renderer.dispose();
  }

  #draw(seconds: number): void {
    const old = this.#wanted && this.#figure;
    if (this.#wanted) {
      this.#figure = dressedFigure(this.#wanted, MODEL_PLAYER);
      this.#figure.mood = "happy";
      this.#turntable.add(this.#figure.root);
      this.#wanted = null;
    }
    old?.root.removeFromParent();
    const sway = reducedMotion.peek() ? 0 : SWAY * Math.sin(seconds * SWAY_RATE);
    this.#turntable.rotation.y = this.turn + sway;
    this.#figure?.update(Math.min(seconds - this.#seconds, LONGEST_FRAME_SECONDS));
    this.#seconds = seconds;
    this.#renderer.render(this.#scene, this.#camera);
    // Only now, or the shaders that the two figures share would be compiled again.
    if (old) free(old.root);
  }
}
