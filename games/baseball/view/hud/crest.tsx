import type { JSX } from "preact";
import { EMBLEM_PATHS } from "../players/emblems.ts";
import type { Dress } from "../players/uniform.ts";

/** A team's emblem on its shirt's colour, as tall as a line of text. */
export function Crest({ team: { uniform, short } }: { team: Dress }): JSX.Element {
  return (
    <svg viewBox="-14 -14 28 28" width="1.4em" height="1.4em" aria-hidden="true" class="crest">
      <circle r="14" fill={uniform.shirt} />
      {uniform.emblem === "letter"
        ? (
          <text
            y="8"
            text-anchor="middle"
            font-size="22"
            font-family="Lilita One"
            fill={uniform.trim}
          >
            {[...short][0]}
          </text>
        )
        : <path d={EMBLEM_PATHS[uniform.emblem]} fill={uniform.trim} transform="scale(.9)" />}
    </svg>
  );
}
