/** The small pieces that the clubhouse, the editor and a season are all made of. */

import { BOT_LEVELS, capitalised } from "fieldhouse/rules";
import { botLevel, Fault, goTo, useAction } from "fieldhouse/view";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CLUBHOUSE_PAGE } from "../../rules/season/clubhouse.ts";
import { strengthsOf } from "../../rules/season/strength.ts";
import { RATING, type Team } from "../../rules/teams/team.ts";
import { Crest } from "../hud/crest.tsx";
import "./parts.css";

export function fullName({ town, name }: Team): string {
  return `${town} ${name}`;
}

export function Subpage({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="club">
      <a class="club-back" href={CLUBHOUSE_PAGE}>‹ Teams and seasons</a>
      {children}
    </div>
  );
}

/** The town is dropped where there is no room for it. */
export function TeamName({ team }: { team: Team }): JSX.Element {
  return (
    <span class="club-team">
      <Crest team={team} />
      <bdi>
        <span class="town">{`${team.town} `}</span>
        {team.name}
      </bdi>
    </span>
  );
}

export function StrengthBars({ team }: { team: Team }): JSX.Element {
  return (
    <dl class="club-strengths">
      {Object.entries(strengthsOf(team)).map(([name, value]) => (
        <div key={name} style={{ "--share": `${100 * value / RATING.max}%` }}>
          <dt>{capitalised(name)}</dt>
          <dd>{Math.round(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface PickerProps<T> {
  label: string;
  choices: readonly T[];
  value: T;
  onPick(choice: T): void;
  show?(choice: T): ComponentChildren;
  /** `tabs` and `tiles` are looks of their own. */
  class?: string;
}

/** One of a few. */
export function Picker<T>(props: PickerProps<T>): JSX.Element {
  const { label, choices, value, onPick, show = (choice) => capitalised(String(choice)) } = props;
  return (
    <fieldset class={`club-picker ${props.class ?? ""}`}>
      <legend>{label}</legend>
      {choices.map((choice, index) => (
        <button
          type="button"
          key={index}
          aria-pressed={choice === value}
          onClick={() => onPick(choice)}
        >
          {show(choice)}
        </button>
      ))}
    </fieldset>
  );
}

export function BotPicker(): JSX.Element {
  return (
    <Picker
      label="Opponent’s skill"
      choices={BOT_LEVELS}
      value={botLevel.value}
      onPick={(level) => botLevel.value = level}
    />
  );
}

/** Asks first. `work` leaves the page. */
export function DeleteButton(
  { what, work }: { what: string; work(): Promise<unknown> },
): JSX.Element {
  const [asking, setAsking] = useState(false);
  const deletion = useAction(() => work().then(() => goTo(CLUBHOUSE_PAGE, { replace: true })));
  return (
    <div class="club-row club-delete">
      {asking && <span>Delete this {what} for good?</span>}
      {asking && (
        <button type="button" class="button danger" disabled={deletion.busy} onClick={deletion.run}>
          Yes, delete
        </button>
      )}
      <button type="button" class="button" onClick={() => setAsking(!asking)}>
        {asking ? "Keep it" : `Delete ${what}`}
      </button>
      <Fault action={deletion} />
    </div>
  );
}
