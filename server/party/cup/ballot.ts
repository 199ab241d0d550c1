/** What a cup's vote is between, and what follows from it. */

import type { Choice } from "../../../shared/sim/card.ts";
import { pick } from "../../../shared/sim/random.ts";
import { gameChoices, winnerOf } from "../choices.ts";
import type { Party } from "../party.ts";
import { gameOf } from "../queries.ts";
import type { Cup, Step } from "./cup.ts";

/** The games played most lately are left off the ballot, down to this many. */
const FEWEST_GAMES = 2;

export interface Ballot {
  subject: string;
  option: string | null;
  choices: (Choice & { voterIds: number[] })[];
}

function gamesOnOffer(party: Party, { games }: Cup): Choice[] {
  const all = gameChoices(party);
  const resting = games.toReversed().slice(0, Math.max(0, all.length - FEWEST_GAMES));
  return all.filter(({ id }) => !resting.includes(id));
}

/** Null unless a vote is open. The votes of those who have left do not count. */
export function ballotOf(party: Party, cup: Cup): Ballot | null {
  if (cup.step.name !== "vote") return null;
  const { option, votes } = cup.step;
  const { label, choices } = option === null
    ? { label: "Game", choices: gamesOnOffer(party, cup) }
    : gameOf(party).card.options[option];
  const voters = party.people.map(({ id }) => id);
  return {
    subject: label,
    option,
    choices: choices.map((choice) => (
      { ...choice, voterIds: voters.filter((id) => votes[id] === choice.id) }
    )),
  };
}

/** Gives the party what it has voted for. Returns the vote that comes next, or else the draw. */
export function closeBallot(party: Party, cup: Cup): Step {
  const { option, choices } = ballotOf(party, cup)!;
  const votes = choices.flatMap(({ id, voterIds }) => voterIds.map(() => id));
  const winner = winnerOf(party, votes) ?? pick(party.random, choices).id;
  if (option === null) beginEvent(party, cup, winner);
  else party.options = { ...party.options, [option]: winner };

  const { options } = gameOf(party).card;
  const voted = Object.keys(options).filter((name) => options[name].voted);
  const next = voted[option === null ? 0 : voted.indexOf(option) + 1];
  return next ? { name: "vote", option: next, votes: {} } : { name: "draw" };
}

function beginEvent(party: Party, cup: Cup, game: string): void {
  party.game = game;
  const { card } = gameOf(party);
  party.options = { ...card.versus, ...card.cup?.options };
  party.tuning = { ...card.cup?.tuning };
  cup.games.push(game);
  for (const entrant of cup.entrants) entrant.gained = null;
}
