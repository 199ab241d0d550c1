/** A team's names and its uniform. */

import { capitalised } from "fieldhouse/rules";
import type { JSX } from "preact";
import {
  CAPS,
  EMBLEMS,
  NAME_LIMITS,
  PATTERNS,
  type Team,
  type Uniform,
} from "../../rules/teams/team.ts";
import { Picker } from "../clubhouse/parts.tsx";
import { Crest } from "../hud/crest.tsx";
import { ColourField, TextField } from "./fields.tsx";

export interface SectionProps {
  team: Team;
  change(changes: Partial<Team>): void;
}

export const NAME_LABELS = { town: "Town", name: "Team name", short: "Initials" } as const;
const NAMES = Object.keys(NAME_LABELS) as (keyof typeof NAME_LABELS)[];

const COLOURS = [["shirt", "Shirt"], ["trim", "Trim"], ["trousers", "Trousers"], [
  "capColour",
  "Cap",
]] as const;

export function Identity({ team, change }: SectionProps): JSX.Element {
  const { uniform, short } = team;
  const restyle = (changes: Partial<Uniform>) => change({ uniform: { ...uniform, ...changes } });
  return (
    <section class="card club-stack">
      <div class="editor-names">
        {NAMES.map((key) => (
          <TextField
            key={key}
            label={NAME_LABELS[key]}
            limit={NAME_LIMITS[key]}
            value={team[key]}
            onChange={(text) => change({ [key]: text })}
          />
        ))}
      </div>
      <div class="editor-colours">
        {COLOURS.map(([key, label]) => (
          <ColourField
            key={key}
            label={label}
            value={uniform[key]}
            onChange={(colour) => restyle({ [key]: colour })}
          />
        ))}
      </div>
      <Picker
        label="Pattern"
        choices={PATTERNS}
        value={uniform.pattern}
        onPick={(pattern) => restyle({ pattern })}
      />
      <Picker
        label="Cap style"
        choices={CAPS}
        value={uniform.cap}
        onPick={(cap) => restyle({ cap })}
      />
      <Picker
        class="tiles"
        label="Emblem"
        choices={EMBLEMS}
        value={uniform.emblem}
        onPick={(emblem) => restyle({ emblem })}
        show={(emblem) => (
          <span role="img" aria-label={capitalised(emblem)} title={capitalised(emblem)}>
            <Crest team={{ short: short.trim().toUpperCase(), uniform: { ...uniform, emblem } }} />
          </span>
        )}
      />
    </section>
  );
}
