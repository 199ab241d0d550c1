/** Each player's name, hand and stats. */

import { capitalised } from "fieldhouse/rules";
import type { ComponentChildren, JSX } from "preact";
import { PITCH_STYLES, PITCH_TYPES, type PitchType } from "../../rules/duel/pitch-types.ts";
import {
  BATTER_ROLES,
  BATTER_STATS,
  type Hand,
  HANDS,
  NAME_LIMITS,
  PITCHER_STATS,
  PITCHERS,
  STARTERS,
} from "../../rules/teams/team.ts";
import { Picker } from "../clubhouse/parts.tsx";
import { RatingField, TextField } from "./fields.tsx";
import type { SectionProps } from "./identity.tsx";

const POSITION_NAMES: Record<typeof BATTER_ROLES[number], string> = {
  "C": "Catcher",
  "1B": "First base",
  "2B": "Second base",
  "3B": "Third base",
  "SS": "Shortstop",
  "LF": "Left field",
  "CF": "Centre field",
  "RF": "Right field",
  "DH": "Designated hitter",
  "Bench": "Bench",
};

export function jobOf(group: "batters" | "pitchers", index: number): string {
  if (group === "pitchers") {
    if (index === PITCHERS - 1) return "Closer";
    return index < STARTERS ? `Starter ${index + 1}` : `Reliever ${index - STARTERS + 1}`;
  }
  const role = BATTER_ROLES[index];
  return role === "Bench"
    ? `Bench ${index - BATTER_ROLES.indexOf(role) + 1}`
    : POSITION_NAMES[role];
}

interface PlayerProps<Stat extends string> {
  job: string;
  player: { name: string; hand: Hand } & Record<Stat, number>;
  stats: readonly Stat[];
  edit(changes: object): void;
  children?: ComponentChildren;
}

function PlayerCard<Stat extends string>(
  { job, player, stats, edit, children }: PlayerProps<Stat>,
): JSX.Element {
  return (
    <div class="card editor-player" role="group" aria-label={job}>
      <div class="editor-who">
        <TextField
          label={job}
          limit={NAME_LIMITS.player}
          value={player.name}
          onChange={(name) => edit({ name })}
        />
        <Picker
          label="Hand"
          choices={HANDS.toReversed()}
          value={player.hand}
          onPick={(hand) => edit({ hand })}
          show={(hand) => <span title={`${capitalised(hand)}-handed`}>{capitalised(hand)[0]}</span>}
        />
      </div>
      {stats.map((stat) => (
        <RatingField
          key={stat}
          label={capitalised(stat)}
          value={player[stat]}
          onChange={(value) => edit({ [stat]: value })}
        />
      ))}
      {children}
    </div>
  );
}

function Repertoire(
  { pitches, onChange }: { pitches: PitchType[]; onChange(pitches: PitchType[]): void },
): JSX.Element {
  return (
    <fieldset class="club-picker editor-pitches">
      <legend>Pitches, the favourite first</legend>
      {PITCH_TYPES.map((type) => {
        const place = pitches.indexOf(type) + 1;
        return (
          <button
            type="button"
            key={type}
            aria-pressed={place > 0}
            disabled={place > 0 && pitches.length === 1}
            onClick={() =>
              onChange(place > 0 ? pitches.toSpliced(place - 1, 1) : [...pitches, type])}
          >
            {place > 0 && <b>{place}</b>}
            {PITCH_STYLES[type].label}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Batters({ team: { batters }, change }: SectionProps): JSX.Element {
  return (
    <div class="club-grid">
      {batters.map((batter, index) => (
        <PlayerCard
          key={index}
          job={jobOf("batters", index)}
          player={batter}
          stats={BATTER_STATS}
          edit={(changes) => change({ batters: batters.with(index, { ...batter, ...changes }) })}
        />
      ))}
    </div>
  );
}

export function Pitchers({ team: { pitchers }, change }: SectionProps): JSX.Element {
  return (
    <div class="club-grid">
      {pitchers.map((pitcher, index) => {
        const edit = (changes: object) =>
          change({ pitchers: pitchers.with(index, { ...pitcher, ...changes }) });
        return (
          <PlayerCard
            key={index}
            job={jobOf("pitchers", index)}
            player={pitcher}
            stats={PITCHER_STATS}
            edit={edit}
          >
            <Repertoire pitches={pitcher.pitches} onChange={(pitches) => edit({ pitches })} />
          </PlayerCard>
        );
      })}
    </div>
  );
}
