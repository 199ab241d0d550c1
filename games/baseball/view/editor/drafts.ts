/** Where a new team starts from. */

import { createRandom, pick, type Random } from "fieldhouse/rules";
import { CUSTOM_PREFIX } from "../../rules/season/clubhouse.ts";
import { TEAMS } from "../../rules/teams/league.ts";
import { inventRoster } from "../../rules/teams/roster.ts";
import { CAPS, EMBLEMS, PATTERNS, type Team, type Uniform } from "../../rules/teams/team.ts";

const AVERAGE = { contact: 0, power: 0, speed: 0, fielding: 0, pitching: 0 };

function freshRandom(): Random {
  return createRandom(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
}

/** The colours are a club's, because two picked blindly seldom go together. */
export function randomUniform(): Uniform {
  const random = freshRandom();
  const { uniform } = pick(random, TEAMS);
  const [shirt, trim] = pick(random, [[uniform.shirt, uniform.trim], [
    uniform.trim,
    uniform.shirt,
  ]]);
  return {
    shirt,
    trim,
    trousers: uniform.trousers,
    capColour: shirt,
    pattern: pick(random, PATTERNS),
    cap: pick(random, CAPS),
    emblem: pick(random, EMBLEMS),
  };
}

export function newTeam(): Team {
  return {
    id: CUSTOM_PREFIX + Math.random().toString(36).slice(2),
    town: "Home Town",
    name: "Rookies",
    short: "HOM",
    uniform: randomUniform(),
    ...inventRoster(freshRandom(), AVERAGE),
  };
}
