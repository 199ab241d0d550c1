import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { lastDevice, reducedMotion } from "../browser/preferences.ts";
import type { Cast, Frame, GameClient } from "../games/contract.ts";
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

/** A game's view and HUD, filling their parent. A new `cast` object makes a new view. */
export function Playfield(
  { client, cast, source }: { client: GameClient; cast: Cast; source: FrameSource },
): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const latestSource = useRef(source);
  latestSource.current = source;
  const unsupported = useSignal(false);
  const shown = useSignal<{ cast: Cast; frame: Frame } | null>(null);
  const Hud = useMemo(() => client.Hud.bind(client), [client]);

  useEffect(() => {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("webgl2", { antialias: true });
    unsupported.value = !context;
    if (!context) return undefined;
    holder.current!.prepend(canvas);
    const stage = new Stage(canvas, context, client.createView(cast, speaker));
    let lastMs: number | null = null;

    let request = requestAnimationFrame(function draw() {
      request = requestAnimationFrame(draw);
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
      canvas.remove();
    };
  }, [client, cast]);

  return (
    <div class="playfield">
      <div class="canvas" ref={holder} />
      <div class="hud">{shown.value?.cast === cast && <Hud {...shown.value} />}</div>
      {unsupported.value && (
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
