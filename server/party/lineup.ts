/** Who would sit where, if the next match started now. */

import { characterFrom } from "../../shared/art/character.ts";
import type { SeatLabel } from "../../shared/protocol/seat.ts";
import { type Options, optionsFrom, type Seating } from "../../shared/sim/card.ts";
import type { BotLevel } from "../../shared/sim/game.ts";
import { botName } from "../records/players/names.ts";
import { peopleIn } from "./cup/table.ts";
import type { AddedBot, Party, Person } from "./party.ts";
import { gameOf, presentPeople } from "./queries.ts";

export interface Place extends SeatLabel {
  side: number;
  person: Person | null;
  /** Null for a person, and for a bot that only fills an empty seat. */
  added: AddedBot | null;
}

/** The next match's options. A mode for fewer people than have come gives way to the contest. */
export function optionsOf(party: Party): Options {
  const { card } = gameOf(party);
  const plain = optionsFrom(card, party.options);
  const contest = optionsFrom(card, { ...card.versus, ...party.options });
  const seatsFor = (options: Options) => {
    const { sides, perSide } = card.seating(options);
    return Math.min(sides.max * perSide.max, party.people.length);
  };
  return seatsFor(contest) > seatsFor(plain) ? contest : plain;
}

export function seatingOf(party: Party): Seating {
  return gameOf(party).card.seating(optionsOf(party));
}

/** The side for someone with no preference: the emptiest in use, or a new one if those are full. */
function emptiestSide(teams: unknown[][], { sides, perSide }: Seating): number {
  const open = teams.map((_, side) => side).filter((side) => teams[side].length < perSide.max);
  const inUse = open.filter((side) => side < sides.min || teams[side].length > 0);
  return inUse.sort((a, b) => teams[a].length - teams[b].length)[0] ?? open[0];
}

/** Each side's sitters, with null for a bot that only fills a seat. */
type Teams = (Person | AddedBot | null)[][];

/** The seats in order. People who are in none of them wait for the match after. */
export function lineupOf(party: Party): Place[] {
  const { cup } = party;
  return placesOf(party, cup ? peopleIn(party, cup.heats[0] ?? []) : chosenTeams(party));
}

/** Who is on each side that the game has, before empty sides go and empty seats are filled. */
function sittersOf(party: Party): (Person | AddedBot)[][] {
  const seating = seatingOf(party);
  const { sides, perSide } = seating;
  const teams = Array.from({ length: sides.max }, (): (Person | AddedBot)[] => []);
  const hasRoom = (side: number | null) => side !== null && teams[side]?.length < perSide.max;

  const next = presentPeople(party)
    .sort((a, b) => b.waited - a.waited)
    .slice(0, sides.max * perSide.max)
    .sort((a, b) => a.id - b.id);
  const undecided = next.filter((person) =>
    !(hasRoom(person.side) && teams[person.side!].push(person))
  );
  for (const person of undecided) teams[emptiestSide(teams, seating)].push(person);
  for (const bot of party.bots) if (hasRoom(bot.side)) teams[bot.side].push(bot);
  return teams;
}

/** Whether a side has a seat to spare, counting only the sitters who `takeRoom`. */
export function hasRoomOn(
  party: Party,
  side: number,
  takeRoom: (sitter: Person | AddedBot) => boolean = () => true,
): boolean {
  const { sides, perSide } = seatingOf(party);
  return side < sides.max && sittersOf(party)[side].filter(takeRoom).length < perSide.max;
}

function chosenTeams(party: Party): Teams {
  const { sides, perSide } = seatingOf(party);
  const teams: Teams = sittersOf(party);
  // Sides must count from 0 with no gaps, so unused ones go, last first.
  for (let side = teams.length - 1; side >= 0 && teams.length > sides.min; side--) {
    if (teams[side].length === 0) teams.splice(side, 1);
  }
  for (const team of teams) while (team.length < perSide.min) team.push(null);
  return teams;
}

export function placesOf(party: Party, teams: Teams): Place[] {
  let botCount = 0;
  return teams.flatMap((team, side) =>
    team.map((sitter): Place => {
      if (sitter && "name" in sitter) {
        const { name, character } = sitter;
        return { side, person: sitter, added: null, name, character, bot: null };
      }
      const label = botLabel(botCount++, sitter?.level ?? party.botLevel);
      return { side, person: null, added: sitter, ...label };
    })
  );
}

function botLabel(number: number, level: BotLevel): SeatLabel {
  return { name: botName(number), character: characterFrom(7 * number + 11), bot: level };
}
