/** Makes a team, or with `?id=` changes one. Nothing is stored until Save. */

import { Fault, goTo, useAction, Waiting } from "fieldhouse/view";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CLUBHOUSE_PAGE } from "../../rules/season/clubhouse.ts";
import type { Team } from "../../rules/teams/team.ts";
import { asked, send, useClubhouse } from "../clubhouse/calls.ts";
import { DeleteButton, fullName, Picker, StrengthBars, Subpage } from "../clubhouse/parts.tsx";
import { newTeam, randomUniform } from "./drafts.ts";
import "./editor.css";
import { Identity, NAME_LABELS } from "./identity.tsx";
import { Preview } from "./preview.tsx";
import { Batters, jobOf, Pitchers } from "./roster.tsx";

const SECTIONS = { uniform: Identity, batters: Batters, pitchers: Pitchers };
type Section = keyof typeof SECTIONS;

/** The one fault that the form's own controls allow. */
function findBlank(team: Team): { section: Section; label: string } | undefined {
  const names = Object.entries(NAME_LABELS).map(([key, label]) => (
    { section: "uniform" as const, label, text: team[key as keyof typeof NAME_LABELS] }
  ));
  const players = (["batters", "pitchers"] as const).flatMap((section) =>
    team[section].map(({ name }, index) => ({ section, label: jobOf(section, index), text: name }))
  );
  return [...names, ...players].find(({ text }) => text.trim() === "");
}

function Editor({ saved }: { saved?: Team }): JSX.Element {
  const [team, setTeam] = useState(() => saved ?? newTeam());
  const [section, setSection] = useState<Section>("uniform");
  const unsaved = useRef(false);
  useEffect(() => {
    const warn = (event: Event) => unsaved.current && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);

  function change(changes: Partial<Team>): void {
    unsaved.current = true;
    setTeam((before) => ({ ...before, ...changes }));
  }

  async function store(...call: Parameters<typeof send>): Promise<void> {
    await send(...call);
    unsaved.current = false;
  }

  const save = useAction(async () => {
    const blank = findBlank(team);
    if (blank) {
      setSection(blank.section);
      throw new Error(`Fill in “${blank.label}” first.`);
    }
    await store("PUT", "teams", team);
    goTo(CLUBHOUSE_PAGE);
  });

  const Fields = SECTIONS[section];
  return (
    <>
      <h1>{saved ? "Edit your team" : "Make a team"}</h1>
      <div class="editor">
        <aside class="card club-choice" style={{ "--shirt": team.uniform.shirt }}>
          <Preview uniform={team.uniform} short={team.short.trim().toUpperCase()} />
          <div class="club-stack">
            <h2>
              <bdi>{fullName(team)}</bdi>
            </h2>
            {section === "uniform"
              ? (
                <button
                  type="button"
                  class="button"
                  data-repeats
                  onClick={() => change({ uniform: randomUniform() })}
                >
                  Surprise me
                </button>
              )
              : <StrengthBars team={team} />}
          </div>
        </aside>
        <div class="club-stack">
          <Picker
            class="tabs"
            label="Edit"
            choices={Object.keys(SECTIONS) as Section[]}
            value={section}
            onPick={setSection}
          />
          <Fields team={team} change={change} />
          <div class="club-row club-bar">
            <Fault action={save} />
            <button type="button" class="button primary" disabled={save.busy} onClick={save.run}>
              Save team
            </button>
          </div>
        </div>
      </div>
      {saved && <DeleteButton what="team" work={() => store("DELETE", `teams/${team.id}`)} />}
    </>
  );
}

function SavedTeam({ id }: { id: string }): JSX.Element {
  const answer = useClubhouse();
  if (!answer.value) return <Waiting answer={answer} />;
  const saved = answer.value.teams.find((team) => team.id === id);
  return saved
    ? <Editor saved={saved} />
    : <p class="card" role="alert">You have no such team. It may have been deleted.</p>;
}

export function EditorPage(): JSX.Element {
  const id = asked("id");
  return <Subpage>{id ? <SavedTeam id={id} /> : <Editor />}</Subpage>;
}
