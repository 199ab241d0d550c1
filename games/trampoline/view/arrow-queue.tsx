import { ticksIn } from "fieldhouse/rules";
import type { JSX } from "preact";
import { arrowAt } from "../rules/dance.ts";
import { DIRECTIONS, SECTOR_DEGREES } from "../rules/directions.ts";
import { forecast } from "../rules/forecast.ts";
import type { Act } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

const SHOWN = 4;
const LONGEST_DANCE_TICKS = ticksIn(4.3);
const LAST_CALL_TICKS = ticksIn(0.7);
/** By direction. Opposite ways never look alike. */
const COLOURS = [
  "#ffd23f",
  "#b6f05a",
  "#4fe0bd",
  "#8fe3ff",
  "#5aa9ff",
  "#c9a6ff",
  "#ff7ab8",
  "#ff9d5c",
];

function Arrow({ direction, place }: { direction: number; place: number }): JSX.Element {
  return (
    <li
      style={{ "--place": place, color: COLOURS[direction] }}
      class={place < 0 ? "done" : place === 0 ? "first" : ""}
    >
      <svg viewBox="-12 -12 24 24" role="img" aria-label={DIRECTIONS[direction]}>
        <path
          d="M10 0 0-9v5.2h-9v7.6h9V9z"
          transform={`rotate(${-direction * SECTOR_DEGREES})`}
        />
      </svg>
    </li>
  );
}

/** The next arrows, the first one large, and how long is left to dance them. */
export function ArrowQueue({ act, tuning }: { act: Act; tuning: Tuning }): JSX.Element {
  const { dance, performer } = act;
  const { ticks } = forecast(performer, tuning.danceHeight, tuning);
  const mood = performer.phase === "stumbling" ? "wrong" : ticks < LAST_CALL_TICKS ? "closing" : "";
  const places = Array.from({ length: Math.min(SHOWN, dance.dealt - dance.matched) }, (_, i) => i);
  if (dance.matched > dance.first) places.unshift(-1);
  return (
    <div class={`arrows ${mood}`}>
      <ol aria-label="Arrows">
        {places.map((place) => (
          <Arrow
            key={dance.matched + place}
            direction={place < 0 ? dance.pose : arrowAt(dance, place)}
            place={place}
          />
        ))}
      </ol>
      {mood === "closing" && <p class="warning">Get ready to catch</p>}
      <div class="time" style={{ scale: `${Math.min(1, ticks / LONGEST_DANCE_TICKS)} 1` }} />
    </div>
  );
}
