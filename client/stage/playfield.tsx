import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { lastDevice, reducedMotion } from "../browser/preferences.ts";
import type { Cast, Frame, GameClient } from "../games/contract.ts";
import { type GraphicsStatus, keepDrawing } from "./graphics.ts";
import "./playfield.css";
import { speaker } from "./speaker.ts";
import { Stage } from "./stage.ts";

/** The part of a frame that depends on where the match comes from: a room or a recording. */
export type Moment =
  & Omit<Frame, "elapsed" | "reducedMotion" | "device">
  & Partial<Pick<Frame, "device">>;

/** Called once a frame. Null while there is nothing to show yet. */
export type FrameSource = (nowMs: number) => Moment | null;

const LONGEST_FRAME_SECONDS = 0.1;

/** Whether the browser has taken the page's picture away, and has yet to give it back. */
export const isPictureLost = signal(false);

interface Props {
  client: GameClient;
  cast: Cast;
  source: FrameSource;
}

/** A game's view and HUD, filling their parent. A new `cast` object makes a new view. */
export function Playfield(
  { client, cast, source }: Props,
): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const latestSource = useRef(source);
  latestSource.current = source;
  const graphics = useSignal<GraphicsStatus>("working");
  const isLost = graphics.value === "lost";
  const shown = useSignal<{ cast: Cast; frame: Frame } | null>(null);
  const Hud = useMemo(() => client.Hud.bind(client), [client]);

  function paint(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): () => void {
    const stage = new Stage(canvas, context, client.createView(cast, speaker));
    let lastMs: number | null = null;

    let request = requestAnimationFrame(function draw() {
      request = requestAnimationFrame(draw);
      if (context.isContextLost()) return;
      const nowMs = performance.now();
      const moment = latestSource.current(nowMs);
      if (!moment) return;
      const frame: Frame = {
        ...moment,
        cut: moment.cut || lastMs === null,
        elapsed: Math.min((nowMs - (lastMs ?? nowMs)) / 1000, LONGEST_FRAME_SECONDS),
        reducedMotion: reducedMotion.peek(),
        device: moment.device ?? lastDevice.peek(),
      };
      lastMs = nowMs;
      stage.draw(frame, nowMs);
      shown.value = { cast, frame };
    });

    return () => {
      cancelAnimationFrame(request);
      stage.dispose();
    };
  }

  useEffect(() => keepDrawing(holder.current!, paint, (now) => graphics.value = now), [
    client,
    cast,
  ]);
  useLayoutEffect(() => {
    if (!isLost) return undefined;
    isPictureLost.value = true;
    return () => void (isPictureLost.value = false);
  }, [isLost]);

  return (
    <div class="playfield">
      <div class="canvas" ref={holder} />
      <div class="hud">{shown.value?.cast === cast && <Hud {...shown.value} />}</div>
      {isLost && (
        <div class="card no-webgl" role="alert">
          <h2>The picture was lost</h2>
          <p>
            This device's graphics stopped, which can happen when it is short of memory. The game
            goes on as soon as they are back. If that takes long, reload the page.
          </p>
          <button type="button" class="button" onClick={() => location.reload()}>Reload</button>
        </div>
      )}
      {graphics.value === "unsupported" && (
        <div class="card no-webgl" role="alert">
          <h2>This device cannot draw the game</h2>
          <p>
            Fieldhouse needs WebGL 2. Turn on hardware acceleration in the browser's settings, or
            try another browser. Without it, this device can still be a controller for a TV.
          </p>
          <a class="button" href="/">Home</a>
        </div>
      )}
    </div>
  );
}
