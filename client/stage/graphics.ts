/** A canvas to draw on, and a new one whenever the browser takes its WebGL context away. */

import { attempt } from "../browser/optional.ts";

export type GraphicsStatus = "working" | "lost" | "unsupported";

/** A browser may never give a context back, so a new one is asked for after this long. */
const RETRY_MS = 3000;

/** Begins to draw, and returns the function that stops it and frees what it made. */
type Painter = (canvas: HTMLCanvasElement, context: WebGL2RenderingContext) => () => void;

/** Keeps `paint` drawing on a canvas in `holder`, until the function that it returns is called. */
export function keepDrawing(
  holder: Element,
  paint: Painter,
  onStatus: (status: GraphicsStatus) => void,
): () => void {
  let close = () => {};
  let retry: ReturnType<typeof setTimeout> | undefined;

  function open(isAfterLoss: boolean): void {
    close();
    const canvas = document.createElement("canvas");
    const context = attempt(() => canvas.getContext("webgl2", { antialias: true }));
    if (!context || context.isContextLost()) {
      return isAfterLoss || context ? wait() : onStatus("unsupported");
    }
    holder.prepend(canvas);
    const stop = paint(canvas, context);
    const life = new AbortController();
    canvas.addEventListener("webglcontextlost", wait, { signal: life.signal });
    canvas.addEventListener("webglcontextrestored", () => open(true), { signal: life.signal });
    close = () => {
      close = () => {};
      clearTimeout(retry);
      // First, since freeing a renderer loses its context on purpose.
      life.abort();
      stop();
      canvas.remove();
    };
    onStatus("working");
  }

  function wait(): void {
    onStatus("lost");
    retry = setTimeout(() => open(true), RETRY_MS);
  }

  open(false);
  return () => {
    clearTimeout(retry);
    close();
  };
}
