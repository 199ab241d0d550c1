/** Who is in a cup, and how they stand. */

import type { CupRow } from "../../../shared/protocol/cup-view.ts";
import type { Party, Person } from "../party.ts";
import { findPerson } from "../queries.ts";
import { type Cup, type Entrant, entrantsIn, type Heat } from "./cup.ts";

/** How many players who have left keep their points in case they come back: those with most. */
export const MOST_LEAVERS = 32;

/** The entrants who are still in the room. */
export function fieldOf(party: Party, cup: Cup): Entrant[] {
  return cup.entrants.filter(({ id }) => findPerson(party, id));
}

/** Each side's people; null for a bot, which also takes the place of someone who has left. */
export function peopleIn(party: Party, heat: Heat): (Person | null)[][] {
  return heat.map((side) => side.map((id) => findPerson(party, id) ?? null));
}

/**
 * Enters everyone who has arrived. A player who comes back has their points again, and a newcomer
 * starts this event level with whoever started it last.
 */
export function enrol(party: Party, cup: Cup): void {
  for (const { id, playerId } of party.people) {
    if (cup.entrants.some((entrant) => entrant.id === id)) continue;
    const field = fieldOf(party, cup);
    const underWay = cup.games.length === cup.event;
    const starts = field.map(({ points, gained }) => points - (underWay ? gained ?? 0 : 0));
    const points = starts.length > 0 ? Math.min(...starts) : 0;
    cup.entrants.push({ id, playerId, points, gained: null });
  }
  forgetLeavers(party, cup);
}

/** A guest cannot come back. A heat under way still has to be scored, whoever has left it. */
function forgetLeavers(party: Party, cup: Cup): void {
  const drawn = cup.heats.flatMap(entrantsIn);
  const gone = cup.entrants
    .filter(({ id }) => !findPerson(party, id) && !drawn.includes(id));
  const remembered = gone.filter(({ playerId }) => playerId !== null)
    .sort((a, b) => b.points - a.points || b.id - a.id).slice(0, MOST_LEAVERS);
  cup.entrants = cup.entrants.filter((one) => !gone.includes(one) || remembered.includes(one));
}

export function leadersOf(party: Party, cup: Cup): Entrant[] {
  const field = fieldOf(party, cup);
  return field.filter(({ points }) => field.every((other) => other.points <= points));
}

export function tableOf(party: Party, cup: Cup): CupRow[] {
  if (cup.step.name === "podium") return cup.step.table;
  const field = fieldOf(party, cup);
  return field.map(({ id: personId, points, gained }) => {
    const { name, character } = findPerson(party, personId)!;
    const place = field.filter((other) => other.points > points).length;
    return { personId, name, character, bot: null, place, points, gained };
  }).sort((a, b) => a.place - b.place);
}
