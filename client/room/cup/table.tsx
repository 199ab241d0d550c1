import type { JSX } from "preact";
import { COLOURS } from "../../../shared/art/character.ts";
import type { CupRow } from "../../../shared/protocol/cup-view.ts";
import type { PersonView } from "../../../shared/protocol/party-view.ts";
import { WIN_POINTS } from "../../../shared/results/cup-points.ts";
import { Character } from "./character.tsx";
import "./table.css";

function pointsBefore({ points, gained }: CupRow): number {
  return points - (gained ?? 0);
}

/** The points table. Its rows slide, and its bars grow, from where they were before this event. */
export function Table({ rows, people }: { rows: CupRow[]; people: PersonView[] }): JSX.Element {
  const before = rows.toSorted((a, b) => pointsBefore(b) - pointsBefore(a));
  const most = Math.max(WIN_POINTS, ...rows.map(({ points }) => points));
  const anyPoints = rows.some(({ points }) => points > 0);
  return (
    <ol class="cup-table" aria-label="Points table" data-few={rows.length <= 4}>
      {rows.map((row, index) => (
        <li
          key={row.personId}
          data-place={anyPoints ? row.place + 1 : undefined}
          data-away={!people.find(({ id }) => id === row.personId)?.present}
          style={{
            "--colour": COLOURS[row.character.colour].hex,
            "--share": row.points / most,
            "--share-before": pointsBefore(row) / most,
            "--climbed": before.indexOf(row) - index,
          }}
        >
          <span class="place">{anyPoints ? row.place + 1 : "–"}</span>
          <Character of={row} />
          <bdi>{row.name}</bdi>
          {Boolean(row.gained) && <span class="gained">+{row.gained}</span>}
          <b class="points">
            {row.points} <small>pts</small>
          </b>
        </li>
      ))}
    </ol>
  );
}
