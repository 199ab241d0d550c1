/** What is left of a player's own teams once they have deleted their data: all but the words. */

import { CUSTOM_PREFIX } from "./season/clubhouse.ts";
import type { Sheet } from "./sheet.ts";
import type { Team } from "./teams/team.ts";

function anonymousTeam(team: Team, side: number): Team {
  if (!team.id.startsWith(CUSTOM_PREFIX)) return team;
  const number = side + 1;
  return {
    ...team,
    id: `${CUSTOM_PREFIX}former-${number}`,
    town: "Former",
    name: `Team ${number}`,
    short: `FT${number}`,
    batters: team.batters.map((batter, index) => ({ ...batter, name: `Batter ${index + 1}` })),
    pitchers: team.pitchers.map((pitcher, index) => ({ ...pitcher, name: `Pitcher ${index + 1}` })),
  };
}

export function anonymousSheet(sheet: unknown): Sheet {
  const { teams, ...rest } = sheet as Sheet;
  return { teams: [anonymousTeam(teams[0], 0), anonymousTeam(teams[1], 1)], ...rest };
}
