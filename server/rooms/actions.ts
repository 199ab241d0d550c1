/** All that a person can do to a party, and when each thing is allowed. */

import type { Character } from "../../shared/protocol/character.ts";
import type { Settings } from "../../shared/protocol/profile.ts";
import type { BotLevel } from "../../shared/sim/game.ts";
import { type CupAction, isAllowedInCup } from "../cup/actions.ts";
import { forfeitBy, playsAlone, presentSeats } from "./absence.ts";
import { lineupOf, seatingOf, sittersOf } from "./lineup.ts";
import {
  type AddedBot,
  deviceOf,
  findPerson,
  hostOf,
  isChoosing,
  isInMatch,
  type Party,
  pauseOf,
  type Person,
  seatOf,
} from "./party.ts";

/** Names, ids and values are taken as checked: the scene that offers a choice has done so. */
export type Action =
  | { type: "rename"; name: string }
  | { type: "dress"; character: Character }
  | { type: "configure"; settings: Partial<Settings> }
  | { type: "recentre" }
  /** In the lobby, and for a rematch. The match starts once everyone present is ready. */
  | { type: "ready"; ready: boolean }
  | { type: "chooseSide"; side: number | null }
  | { type: "voteGame"; game: string }
  | { type: "voteOption"; option: string; choice: string }
  | { type: "setOption"; option: string; choice: string }
  | { type: "setBotLevel"; level: BotLevel }
  | { type: "addBot"; side: number; level: BotLevel }
  | { type: "removeBot"; id: number }
  /** The host may remove anyone, and anyone themselves. */
  | { type: "remove"; personId: number }
  | { type: "setRoom"; setting: "locked" | "codeHidden" | "listed"; value: boolean }
  | { type: "start" }
  | { type: "pause" }
  | { type: "resume" }
  /** The two ways on, once someone has been missing for the whole pause. */
  | { type: "claimWin" }
  | { type: "coverWithBot" }
  /** From a result, or abandoning a paused match. */
  | { type: "toLobby" }
  | CupAction;

export function isAllowed(party: Party, person: Person, action: Action): boolean {
  const host = hostOf(party) === person;
  const between = isChoosing(party);
  const seat = seatOf(party, person);
  const pause = pauseOf(party);
  const mayDecide = pause !== null && pause.reason !== "asked" && pause.secondsLeft === 0 &&
    presentSeats(party).includes(seat);

  switch (action.type) {
    case "rename":
    case "dress":
    case "configure":
      return true;
    case "recentre":
      return deviceOf(party, person).role !== "screen";
    case "ready":
      return !isInMatch(party);
    case "chooseSide":
      return between && !party.rated &&
        (action.side === null ||
          hasRoom(party, action.side, (sitter) => "name" in sitter && sitter.side === action.side));
    case "voteGame":
      return between && !party.rated;
    case "voteOption":
      return between;
    case "setOption":
    case "setBotLevel":
    case "removeBot":
      return host && between;
    case "addBot":
      return host && between && hasRoom(party, action.side);
    case "remove":
      return action.personId === person.id || (host && !!findPerson(party, action.personId));
    case "setRoom":
      return host;
    case "start":
      return host && between && lineupOf(party).some((place) => place.person);
    case "pause":
      return party.phase.name === "playing" && seat >= 0 &&
        (party.match!.seats[seat].pausesLeft > 0 || playsAlone(party, seat));
    case "resume":
      return pause?.reason === "asked" && seat >= 0 &&
        (pause.seats.includes(seat) || pause.secondsLeft === 0);
    case "claimWin":
      return mayDecide &&
        forfeitBy(party, pause.seats)?.ranks[party.match!.setup.sides[seat]] === 0;
    case "coverWithBot":
      return mayDecide;
    case "toLobby":
      return (party.phase.name === "result" && between) || (pause !== null && host);
    default:
      return isAllowedInCup(party, person, action);
  }
}

function hasRoom(
  party: Party,
  side: number,
  takesRoom: (sitter: Person | AddedBot) => boolean = () => true,
): boolean {
  const { sides, perSide } = seatingOf(party);
  return side < sides.max && sittersOf(party)[side].filter(takesRoom).length < perSide.max;
}
