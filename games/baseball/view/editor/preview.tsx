import { DISPLAY_FONT } from "fieldhouse/view";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Dress } from "../players/uniform.ts";
import type { PreviewStage } from "./preview-stage.ts";

const RADIANS_PER_PIXEL = 0.02;

/** The uniform on a player, who can be dragged round. The form is usable before this has loaded. */
export function Preview({ uniform, short }: Dress): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<PreviewStage | "unavailable">();

  useEffect(() => {
    const context = canvas.current!.getContext("webgl2", { antialias: true });
    if (!context) return setStage("unavailable");
    const loading = Promise.all([
      import("./preview-stage.ts"),
      document.fonts.load(`1em ${DISPLAY_FONT}`),
    ]).then(([{ PreviewStage }]) => new PreviewStage(canvas.current!, context));
    loading.then(setStage, () => setStage("unavailable"));
    return () => void loading.then((loaded) => loaded.dispose());
  }, []);

  const ready = stage === "unavailable" ? undefined : stage;
  useEffect(() => ready?.dress({ uniform, short }), [ready, uniform, short]);

  if (stage === "unavailable") return <p class="muted">This browser cannot draw the preview.</p>;
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label="A player in this uniform"
      title="Drag to turn"
      data-ready={ready !== undefined}
      onPointerMove={({ buttons, movementX }) => {
        if (ready && buttons) ready.turn += movementX * RADIANS_PER_PIXEL;
      }}
    />
  );
}
