import type { CupView, HeatView } from "../../../shared/protocol/cup-view.ts";
import { placesOf } from "../lineup.ts";
import type { Party } from "../party.ts";
import { ballotOf } from "./ballot.ts";
import { type Cup, headingOf, type Heat } from "./cup.ts";
import { peopleIn, tableOf } from "./table.ts";

export function heatView(party: Party, heat: Heat): HeatView {
  const places = placesOf(party, peopleIn(party, heat));
  return heat.map((_, side) =>
    places.filter((place) => place.side === side)
      .map(({ name, character, bot, person }) => (
        { name, character, bot, personId: person?.id ?? null }
      ))
  );
}

export function cupView(party: Party, cup: Cup): CupView {
  const { length, games, clock } = cup;
  const ballot = ballotOf(party, cup);
  return {
    heading: headingOf(cup),
    isDecider: cup.contenders !== null,
    length,
    games,
    step: cup.step.name,
    secondsLeft: clock?.secondsLeft ?? null,
    table: tableOf(party, cup),
    ballot: ballot && {
      ...ballot,
      choices: ballot.choices.map(({ id, label, voterIds }) => ({ id, label, voterIds })),
    },
    heats: cup.heats.map((heat) => heatView(party, heat)),
  };
}
