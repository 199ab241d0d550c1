/** Who is at bat, and who is on the mound. */

import { counted } from "fieldhouse/rules";
import type { ComponentChildren, JSX } from "preact";
import { PITCH_STYLES } from "../../rules/duel/pitch-types.ts";
import { intentOf } from "../../rules/input.ts";
import { batterUp, battingClub } from "../../rules/scorebook/book.ts";
import { battingCell, readCount } from "../../rules/scorebook/counts.ts";
import { currentBatter, currentPitcher, currentTiredness } from "../../rules/scorebook/matchup.ts";
import { pitchesThrown } from "../../rules/scorebook/scoring.ts";
import { fixtureOf } from "../../rules/sheet.ts";
import { RATING, type Team } from "../../rules/teams/team.ts";
import { type Broadcast, pitchesInPrivate } from "../frame.ts";
import { Crest } from "./crest.tsx";

interface CardProps {
  team: Team;
  name: string;
  note: string;
  /** Each from 0 to 1, by label. */
  bars: Record<string, number>;
  children?: ComponentChildren;
}

function Card({ team, name, note, bars, children }: CardProps): JSX.Element {
  return (
    <section class="player-card" style={{ "--team": team.uniform.shirt }}>
      <header>
        <Crest team={team} />
        <bdi>{name}</bdi>
      </header>
      <p>{note}</p>
      <dl>
        {Object.entries(bars).map(([label, share]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd style={{ "--share": share }} aria-label={`${Math.round(100 * share)}%`} />
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}

export function BatterCard({ cast, frame: { state: { book } } }: Broadcast): JSX.Element {
  const fixture = fixtureOf(cast.setup);
  const { name, contact, power } = currentBatter(fixture, book);
  const { counts, due } = battingClub(book);
  const [hits, atBats] = (["hits", "atBats"] as const).map((stat) =>
    readCount(counts, battingCell(batterUp(book), stat))
  );
  return (
    <Card
      team={fixture.teams[book.batting]}
      name={name}
      note={atBats > 0 ? `At bat · ${hits} for ${atBats}` : `At bat · no. ${due + 1} in the order`}
      bars={{ Contact: contact / RATING.max, Power: power / RATING.max }}
    />
  );
}

export function PitcherCard({ cast, frame: { state, inputs, tuning } }: Broadcast): JSX.Element {
  const fixture = fixtureOf(cast.setup);
  const { book } = state;
  const { name, pitches, control } = currentPitcher(fixture, book);
  const chosen = pitchesInPrivate(cast, state) && intentOf(inputs[1 - book.batting], pitches).type;
  const thrown = pitchesThrown(book);
  return (
    <Card
      team={fixture.teams[1 - book.batting]}
      name={name}
      note={`Pitching · ${counted(thrown, "pitch", "pitches")}`}
      bars={{ Control: control / RATING.max, Energy: 1 - currentTiredness(fixture, book, tuning) }}
    >
      <ul data-choosing={Boolean(chosen)}>
        {pitches.map((type) => (
          <li key={type} aria-current={type === chosen}>{PITCH_STYLES[type].label}</li>
        ))}
      </ul>
    </Card>
  );
}
