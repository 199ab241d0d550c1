/** Chooses the teams and rules of a single game, a season or a post-season. */

import { Fault, goTo, useAction, Waiting } from "fieldhouse/view";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Clubhouse,
  type NewSeason,
  type NewSingleGame,
  seasonPage,
  type SeasonView,
  type SingleGame,
} from "../../rules/season/clubhouse.ts";
import { SCHEDULES } from "../../rules/season/schedule.ts";
import { type Format, INNINGS, type Rules } from "../../rules/season/season.ts";
import { TEAMS } from "../../rules/teams/league.ts";
import type { Team } from "../../rules/teams/team.ts";
import { Crest } from "../hud/crest.tsx";
import { asked, playAddress, send, useClubhouse } from "./calls.ts";
import { type Mode, MODES } from "./modes.tsx";
import "./new.css";
import { BotPicker, fullName, Picker, StrengthBars, Subpage } from "./parts.tsx";

interface TeamChoiceProps {
  label: string;
  teams: readonly Team[];
  team: Team;
  onPick(team: Team): void;
}

function TeamChoice({ label, teams, team, onPick }: TeamChoiceProps): JSX.Element {
  return (
    <section class="card club-stack club-choice" style={{ "--shirt": team.uniform.shirt }}>
      <div class="club-title">
        <Crest team={team} />
        <h2>
          <bdi>{fullName(team)}</bdi>
        </h2>
      </div>
      <StrengthBars team={team} />
      <Picker
        label={label}
        choices={teams}
        value={team}
        onPick={onPick}
        show={(choice) => (
          <>
            <Crest team={choice} />
            <bdi>{choice.name}</bdi>
          </>
        )}
      />
    </section>
  );
}

function Form({ mode, clubhouse }: { mode: Mode; clubhouse: Clubhouse }): JSX.Element {
  const everyone = [...clubhouse.teams.toReversed(), ...TEAMS];
  const isSingle = mode.id === "single";
  const [team, setTeam] = useState(everyone[0]);
  /** The opponent, or the club that makes way for a custom team. */
  const [picked, setOther] = useState(TEAMS.at(-1)!);
  const [format, setFormat] = useState<Format>(mode.id === "season" ? "short" : "wildCard");
  const [atHome, setAtHome] = useState(true);
  const [rules, setRules] = useState<Rules>({ innings: 3, designatedHitter: false });
  const others = (isSingle ? everyone : TEAMS).filter((choice) => choice !== team);
  const other = others.includes(picked) ? picked : others[0];

  /** The next page may be slow to come, and a press meanwhile would start another. */
  const [isLeaving, setLeaving] = useState(false);
  const start = useAction(async () => {
    if (isSingle) {
      const body: NewSingleGame = { team: team.id, opponent: other.id, atHome, rules };
      goTo(playAddress(await send<SingleGame>("PUT", "single", body)));
    } else {
      const body: NewSeason = { team: team.id, replaces: other.id, format, rules };
      const { season } = await send<SeasonView>("POST", "seasons", body);
      goTo(seasonPage(season.id), { replace: true });
    }
    setLeaving(true);
  });
  const left = clubhouse.single?.book;

  return (
    <>
      <section class="card club-row club-rules">
        {mode.id === "season" && (
          <Picker<Format>
            label="Length"
            choices={["short", "full"]}
            value={format}
            onPick={setFormat}
            show={(choice) => `${SCHEDULES[choice].length} games`}
          />
        )}
        {isSingle && (
          <Picker
            label="Ground"
            choices={[true, false]}
            value={atHome}
            onPick={setAtHome}
            show={(choice) => choice ? "Home" : "Away"}
          />
        )}
        <Picker
          label="Innings"
          choices={INNINGS}
          value={rules.innings}
          onPick={(innings) => setRules({ ...rules, innings })}
        />
        <Picker
          label="Ninth batter"
          choices={[false, true]}
          value={rules.designatedHitter}
          onPick={(designatedHitter) => setRules({ ...rules, designatedHitter })}
          show={(choice) => choice ? "Designated hitter" : "The pitcher"}
        />
        <BotPicker />
      </section>
      <div class="club-choices">
        <TeamChoice label="Your team" teams={everyone} team={team} onPick={setTeam} />
        {(isSingle || !TEAMS.includes(team)) && (
          <TeamChoice
            label={isSingle ? "Opponent" : "The club that your team replaces"}
            teams={others}
            team={other}
            onPick={setOther}
          />
        )}
      </div>
      <div class="club-row club-bar">
        <Fault action={start} />
        {isSingle && left && !left.final && (
          <p class="muted">This takes the place of your unfinished single game.</p>
        )}
        <button
          type="button"
          class="button primary"
          disabled={start.busy || isLeaving}
          onClick={start.run}
        >
          {mode.start}
        </button>
      </div>
    </>
  );
}

export function NewPage(): JSX.Element {
  const answer = useClubhouse();
  const mode = MODES.find(({ id }) => id === asked("mode")) ?? MODES[0];
  return (
    <Subpage>
      <h1>{mode.title}</h1>
      {answer.value ? <Form mode={mode} clubhouse={answer.value} /> : <Waiting answer={answer} />}
    </Subpage>
  );
}
