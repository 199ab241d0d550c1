import type { ComponentChildren } from "preact";
import { COLOURS, drawFrame, PICTURE, type View } from "../../rules/inspection/blocks.ts";
import type { Actors } from "../../rules/sequencer/actors.ts";

const KEY = { idle: "Idle fielder", busy: "Busy fielder", runner: "Runner", out: "Out" } as const;

export function Picture({ actors, view }: { actors: Actors; view: View }): ComponentChildren {
  return (
    <svg
      class="inspector-picture"
      role="img"
      aria-label="The field"
      viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}
    >
      {drawFrame(actors, view).map(({ colour, corners }, index) => (
        <polygon
          key={index}
          fill={colour}
          stroke={colour}
          points={corners.map(({ x, y }) => `${x},${y}`).join(" ")}
        />
      ))}
    </svg>
  );
}

export function Key(): ComponentChildren {
  return (
    <p class="inspector-row muted">
      {Object.entries(KEY).map(([name, label]) => (
        <span key={name}>
          <span style={{ color: COLOURS[name as keyof typeof KEY] }}>■</span> {label}
        </span>
      ))}
    </p>
  );
}
