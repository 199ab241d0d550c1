/** All that a person can do to a party from their menus. */

import type { Character } from "../../../shared/art/character.ts";
import type { Cheer } from "../../../shared/protocol/cup-view.ts";
import type { Settings } from "../../../shared/protocol/profile.ts";
import type { BotLevel } from "../../../shared/sim/game.ts";

/** Names, ids and values are taken as checked: the scene that offers a choice has done so. */
export type Action = ProfileAction | LobbyAction | HostAction | MatchAction | CupAction;

export type ProfileAction =
  | { type: "rename"; name: string }
  | { type: "dress"; character: Character }
  | { type: "configure"; settings: Partial<Settings> }
  | { type: "recentre" };

export type LobbyAction =
  /** In the lobby, and for a rematch. The match starts once everyone is ready. */
  | { type: "ready"; ready: boolean }
  | { type: "chooseSide"; side: number | null }
  | { type: "voteGame"; game: string }
  | { type: "voteOption"; option: string; choice: string };

export type HostAction =
  | { type: "setOption"; option: string; choice: string }
  | { type: "setBotLevel"; level: BotLevel }
  | { type: "addBot"; side: number; level: BotLevel }
  | { type: "removeBot"; id: number }
  /** The host may remove anyone, and anyone themselves. */
  | { type: "remove"; personId: number }
  | { type: "setRoom"; setting: "locked" | "codeHidden" | "listed"; value: boolean }
  | { type: "start" };

export type MatchAction =
  | { type: "pause" }
  | { type: "resume" }
  /** The two ways on, once someone has been missing for the whole pause. */
  | { type: "claimWin" }
  | { type: "coverWithBot" }
  /** From a result, or abandoning a paused match. */
  | { type: "toLobby" };

export type CupAction =
  | { type: "startCup"; length: number }
  | { type: "voteInCup"; choice: string }
  /** Ends the step without waiting for anyone. */
  | { type: "hurryCup" }
  | { type: "endCup" }
  | { type: "cheer"; cheer: Cheer };
