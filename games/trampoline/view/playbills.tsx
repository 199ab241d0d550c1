/** Two posters on the curtains beside a lone lane: the act so far, and what the score brings next. */

import { formatScore } from "fieldhouse/rules";
import type { JSX } from "preact";
import { ARROW_UNLOCKS } from "../rules/dance.ts";
import { type PropKind, PROPS } from "../rules/props.ts";
import type { Act } from "../rules/state.ts";
import "./playbills.css";

const PROP_NAMES: Record<PropKind, string> = {
  star: "A star",
  cannonball: "A cannonball",
  spring: "A spring",
};
const ATTRACTIONS = [
  ...PROPS.map(({ kind, score }) => ({ score, name: PROP_NAMES[kind] })),
  ...ARROW_UNLOCKS.map(({ score }) => ({ score, name: "New arrows" })),
].sort((a, b) => a.score - b.score);
const MOST_BILLED = 4;

function Bill(
  { kicker, title, lines }: { kicker: string; title: string; lines: [string, number][] },
): JSX.Element {
  return (
    <section class="playbill">
      <p>{kicker}</p>
      <bdi>{title}</bdi>
      <dl>
        {lines.map(([label, figure], line) => (
          <div key={line}>
            <dt>{label}</dt>
            <dd>{formatScore(figure, "points")}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Playbills({ act, name }: { act: Act; name: string }): JSX.Element {
  const { counts, dance, score } = act;
  const next = ATTRACTIONS.filter((attraction) => attraction.score > score).slice(0, MOST_BILLED);
  return (
    <div class="playbills">
      <Bill
        kicker="Tonight only"
        title={name}
        lines={[
          ["Bounces", counts.landings],
          ["Dances", counts.dances],
          ["Arrows", dance.matched],
          ["Prizes", counts.pickups],
        ]}
      />
      <Bill
        kicker={next.length > 0 ? "As the score rises" : "Nothing held back"}
        title={next.length > 0 ? "Coming up" : "Grand finale"}
        lines={next.map(({ name, score }) => [name, score])}
      />
    </div>
  );
}
