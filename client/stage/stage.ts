import { NeutralToneMapping, WebGLRenderer } from "three";
import type { InputValues } from "../../shared/sim/input.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { Frame, View } from "../games/contract.ts";
import { free } from "./freeing.ts";
import { QualityGovernor } from "./quality.ts";

type AnyView = View<unknown, InputValues, TuningValues>;

const MAX_PIXEL_RATIO = 2;

/** Draws one view on a canvas, at the best quality that the device keeps up with. */
export class Stage {
  #renderer: WebGLRenderer;
  #governor = new QualityGovernor();
  #fitted = "";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly view: AnyView,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.toneMapping = NeutralToneMapping;
  }

  draw(frame: Frame, nowMs: number): void {
    this.#governor.noteFrame(nowMs);
    this.#fit();
    this.view.update(frame);
    this.#renderer.render(this.view.scene, this.view.camera);
  }

  dispose(): void {
    this.view.dispose?.();
    free(this.view.scene);
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  #fit(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * this.#governor.resolution;
    const wanted = [width, height, ratio].join();
    if (wanted === this.#fitted || width * height === 0) return;
    this.#fitted = wanted;
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    this.view.resize(width / height);
  }
}
