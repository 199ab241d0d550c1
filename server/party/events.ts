/** All that can happen to a party, and all that a party can ask of its room in answer. */

import type { Cheer } from "../../shared/protocol/cup-view.ts";
import type { Goodbye } from "../../shared/protocol/messages.ts";
import type { Role, SavedResult } from "../../shared/protocol/party-view.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import type { Irregularity } from "../../shared/results/verdict.ts";
import type { BotLevel, Outcome, Setup } from "../../shared/sim/game.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { PlayerEvent } from "../records/players/news.ts";
import type { Action } from "./actions/action.ts";
import type { Arranged, PartyMatch } from "./party.ts";

/** A tab at the door. The HTTP route has checked all of it. */
export interface Arrival {
  keyHash: string;
  profile: Profile;
  /** With null or `handheld`, the party works out the role, or asks. */
  role: Role | "handheld" | null;
  /** For a phone, the screen whose code it scanned. */
  screenId: number | null;
  /** Whether its page is reconnecting by itself, with nobody asking it to. */
  resuming: boolean;
}

/** How far the match has got. */
export interface Progress {
  tick: number;
  /** By seat: whether it has nothing left to play. */
  done: boolean[];
  /** Whether its last step was taken under changed values. */
  tuned: boolean;
  /** Whether it would keep a recording, if it ended now. */
  recorded?: boolean;
}

/** What became of a saved match when its room was restored. New rules may have refit its setup. */
export type MatchFate = { name: "intact" | "updated"; setup: Setup } | { name: "lost" | "ended" };

/** A player as the store has them today. One who has been deleted has no name. */
export interface PlayerNow {
  playerId: string;
  name: string | null;
}

export interface Restart {
  type: "restarted";
  match: MatchFate;
  players: PlayerNow[];
  arranged: Arranged | null;
  secret: string;
}

type Happening =
  | { type: "arrived"; arrival: Arrival }
  /** Its socket has closed or gone silent. */
  | { type: "dropped"; deviceId: number }
  | { type: "left"; deviceId: number }
  | { type: "loaded"; deviceId: number }
  | { type: "pictureChanged"; deviceId: number; isLost: boolean }
  | { type: "guestAdded"; deviceId: number }
  | { type: "tuningSent"; deviceId: number; changes: Record<string, unknown> }
  /** By a key or a button that belongs to the device, and not to one person's menu. */
  | { type: "pressed"; deviceId: number; action: Action }
  | { type: "acted"; personId: number; action: Action }
  | { type: "secondPassed" }
  | { type: "minutePassed" }
  /** Someone at a device has done something. It comes at most once for each minute. */
  | { type: "stirred"; deviceId: number }
  | { type: "matchOpened"; recorded: boolean; irregularities: Irregularity[] }
  | { type: "matchProgressed" }
  | { type: "matchEnded"; outcome: Outcome }
  | { type: "resultSaved"; matchId: string; saved: SavedResult }
  | { type: "playerChanged"; change: PlayerEvent }
  | Restart
  /** With a `goodbye` if the server is the cause, and without if everyone has gone. */
  | { type: "closed"; goodbye?: Goodbye };

/** Whatever happens during a match comes with how far that had got. */
export type PartyEvent = Happening & { progress?: Progress };

export type Effect =
  /** Shows the party to its devices, and saves it. */
  | { type: "publish" }
  /** The match stands still until `runMatch`. */
  | { type: "openMatch"; match: PartyMatch; tuning: TuningValues }
  | { type: "runMatch" }
  | { type: "holdMatch" }
  /** With a null `level`, the seat goes back to its person. */
  | { type: "seatBot"; seat: number; level: BotLevel | null }
  | { type: "retune"; tuning: TuningValues }
  /** `outcome` is null for a match that was abandoned. */
  | { type: "endMatch"; outcome: Outcome | null }
  | { type: "recordResult"; match: PartyMatch; outcome: Outcome }
  | { type: "updatePlayer"; playerId: string; changes: Partial<Omit<Profile, "id">> }
  | { type: "hangUp"; deviceId: number; goodbye?: Goodbye }
  | { type: "notify"; deviceId: number; text: string }
  | { type: "recentre"; deviceId: number }
  | { type: "cheer"; personId: number; cheer: Cheer }
  | { type: "closeRoom" };
