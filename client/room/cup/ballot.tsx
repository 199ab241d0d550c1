import type { JSX } from "preact";
import type { BallotView } from "../../../shared/protocol/cup-view.ts";
import type { PartyView } from "../../../shared/protocol/party-view.ts";
import { findListing } from "../../games/registry.ts";
import { svgAddress } from "../../ui/svg-address.ts";
import { Character } from "./character.tsx";

function artOf(party: PartyView, { option }: BallotView, choice: string): string | undefined {
  if (option === null) return findListing(choice)?.card.art;
  return findListing(party.game)!.card.options[option].choices.find(({ id }) => id === choice)?.art;
}

/** Each choice, with the characters of those who have voted for it standing on it. */
export function Ballot({ party, ballot }: { party: PartyView; ballot: BallotView }): JSX.Element {
  const most = Math.max(1, ...ballot.choices.map(({ voterIds }) => voterIds.length));
  return (
    <ul class="cup-ballot" data-many={ballot.choices.length > 4}>
      {ballot.choices.map(({ id, label, voterIds }) => {
        const art = artOf(party, ballot, id);
        return (
          <li key={id} data-leading={voterIds.length === most}>
            {art && <img src={svgAddress(art)} alt="" />}
            <span class="voters" role="img" aria-label={`Votes: ${voterIds.length}`}>
              {party.people.filter((person) => voterIds.includes(person.id)).map((person) => (
                <Character key={person.id} of={person} />
              ))}
            </span>
            <b>{label}</b>
          </li>
        );
      })}
    </ul>
  );
}
