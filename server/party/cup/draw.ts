/** Deals an event's entrants into heats and teams, so that each plays once and the company varies. */

import type { Seating } from "../../../shared/sim/card.ts";
import { clamp } from "../../../shared/sim/maths.ts";
import { below, type Random } from "../../../shared/sim/random.ts";
import { entrantsIn, type Heat } from "./cup.ts";

/** Eight people pair off in 105 ways, so this many shuffles all but always find a fresh one. */
const SHUFFLES = 200;

/** How much it matters that each thing does not happen again. */
const WEIGHTS = { aloneAgainstBots: 100, teamedWithBot: 6, teamMates: 3, opponents: 1 };
type Encounter = [kind: keyof typeof WEIGHTS, ...entrants: number[]];

/** As evenly as they go. */
function split<Item>(items: readonly Item[], count: number): Item[][] {
  return Array.from({ length: count }, (_, part) => items.filter((_, at) => at % count === part));
}

/** The fewest heats that seat everyone. In each, bots make up the sides to one size. */
function deal(entrants: readonly number[], { sides, perSide }: Seating): Heat[] {
  return split(entrants, Math.ceil(entrants.length / (sides.max * perSide.max))).map((heat) => {
    const teams = split(heat, clamp(Math.ceil(heat.length / perSide.min), sides.min, sides.max));
    const size = Math.max(perSide.min, teams[0].length);
    return teams.map((team) => Array.from({ length: size }, (_, seat) => team[seat] ?? null));
  });
}

function encountersIn(heat: Heat): Encounter[] {
  const everyone = entrantsIn(heat);
  if (everyone.length === 1) return [["aloneAgainstBots", everyone[0]]];
  return everyone.flatMap((id) => {
    const team = heat.find((side) => side.includes(id))!;
    const met = everyone.filter((other) => other > id)
      .map((other): Encounter => [team.includes(other) ? "teamMates" : "opponents", id, other]);
    return team.includes(null) ? [...met, ["teamedWithBot", id] satisfies Encounter] : met;
  });
}

function shuffled(items: readonly number[], random: Random): number[] {
  const left = [...items];
  return items.map(() => left.splice(below(random, left.length), 1)[0]);
}

/** Of many random deals, the one that repeats the least of `history`. */
export function drawHeats(
  entrants: readonly number[],
  seating: Seating,
  history: readonly Heat[],
  random: Random,
): Heat[] {
  const past = Map.groupBy(history.flatMap(encountersIn), String);
  const staleness = (heats: Heat[]) =>
    heats.flatMap(encountersIn).reduce(
      (sum, encounter) => sum + WEIGHTS[encounter[0]] * (past.get(String(encounter))?.length ?? 0),
      0,
    );
  let best = { heats: [] as Heat[], staleness: Infinity };
  for (let tries = 0; tries < SHUFFLES && best.staleness > 0; tries++) {
    const heats = deal(shuffled(entrants, random), seating);
    const tried = { heats, staleness: staleness(heats) };
    if (tried.staleness < best.staleness) best = tried;
  }
  return best.heats;
}
