import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { COLOURS } from "../../../shared/art/character.ts";
import { TROPHY } from "../../../shared/art/trophy.ts";
import type { CupRow } from "../../../shared/protocol/cup-view.ts";
import { ordinal } from "../../../shared/text/score.ts";
import { CROWD, FANFARE } from "../../audio/sounds.ts";
import { speaker } from "../../stage/speaker.ts";
import { svgAddress } from "../../ui/svg-address.ts";
import { Character } from "./character.tsx";
import { Confetti } from "./confetti.tsx";
import "./podium.css";
import { DRUM_ROLL } from "./sounds.ts";

const STEPS = 3;
/** When the winner lands on the top step. The style sheet times the ceremony from it. */
const REVEAL_MS = 1800;

function Step({ rows }: { rows: CupRow[] }): JSX.Element {
  const [{ place, points }] = rows;
  return (
    <li data-place={place + 1} style={{ "--sharing": rows.length }}>
      <div class="medallists">
        {rows.map((row) => (
          <figure key={row.personId}>
            <figcaption>
              <bdi>{row.name}</bdi>
            </figcaption>
            <Character of={row} />
          </figure>
        ))}
      </div>
      <div class="block">
        {place === 0 && <img src={svgAddress(TROPHY)} alt="" />}
        <b>{ordinal(place + 1)}</b>
        <span>{points} pts</span>
      </div>
    </li>
  );
}

/** The end of a cup. People who are level share a step, and everyone else stands in front. */
export function Podium({ table }: { table: CupRow[] }): JSX.Element {
  const steps = [...Map.groupBy(table.filter(({ place }) => place < STEPS), ({ place }) => place)];
  const champions = table.filter(({ place }) => place === 0);
  useEffect(() => {
    speaker.play(DRUM_ROLL);
    const timer = setTimeout(
      () => [FANFARE, CROWD].forEach((sound) => speaker.play(sound)),
      REVEAL_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="podium card" style={{ "--reveal": `${REVEAL_MS}ms` }}>
      <header aria-live="polite">
        <p>Fieldhouse Cup</p>
        <h1>
          {champions.length > 2
            ? `${champions.length} champions`
            : <bdi>{champions.map(({ name }) => name).join(" & ")}</bdi>}
          {champions.length > 1 ? " share the cup!" : " wins the cup!"}
        </h1>
      </header>
      <ol class="steps">{steps.map(([place, rows]) => <Step key={place} rows={rows} />)}</ol>
      <ol class="floor">
        {table.filter(({ place }) => place >= STEPS).map((row) => (
          <li key={row.personId}>
            <Character of={row} />
            <bdi>{row.name}</bdi>
            <small>{ordinal(row.place + 1)} · {row.points} pts</small>
          </li>
        ))}
      </ol>
      <Confetti count={70} colours={COLOURS.map(({ hex }) => hex)} />
    </div>
  );
}
