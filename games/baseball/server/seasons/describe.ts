import type { StoredDocument } from "fieldhouse/server";
import { teamsOf } from "../../rules/season/season.ts";
import type { Team } from "../../rules/teams/team.ts";
import { contentsOf } from "./locker.ts";

function titleOf({ town, name }: Team): string {
  return `${town} ${name}`;
}

export function describeDocuments(documents: StoredDocument[]): string[] {
  return [
    ...contentsOf(documents, "team").map((team) => `The baseball team ${titleOf(team)}`),
    ...contentsOf(documents, "season")
      .map((season) => `A baseball season with ${titleOf(teamsOf(season)[season.club])}`),
    ...contentsOf(documents, "single").map(({ fixture: { teams } }) =>
      `A saved baseball game, ${titleOf(teams[0])} against ${titleOf(teams[1])}`
    ),
  ];
}
