/** A room, as its devices are shown it. */

import type { Discount } from "../results/discounts.ts";
import type { Irregularity, MatchVerdict } from "../results/verdict.ts";
import type { Options } from "../sim/card.ts";
import type { Outcome, Setup } from "../sim/game.ts";
import type { TuningValues } from "../sim/tuning.ts";
import type { CupView } from "./cup-view.ts";
import type { Settings } from "./profile.ts";
import type { Period } from "./records.ts";
import type { SeatLabel } from "./seat.ts";

export const ROLES = ["player", "screen", "phone", "spectator"] as const;
export type Role = typeof ROLES[number];

export const MAX_PEOPLE = 8;
export const MAX_SCREENS = 8;
export const MAX_SPECTATORS = 100;

export const EMOTES = [
  { picture: "👋", label: "Hello" },
  { picture: "👏", label: "Well played" },
  { picture: "😮", label: "Wow" },
  { picture: "😅", label: "Oops" },
  { picture: "🔥", label: "On fire" },
  { picture: "🤝", label: "Good game" },
] as const;

export interface PersonView extends SeatLabel {
  id: number;
  deviceId: number;
  /** The device on which they watch the game: their own, or their phone's screen. */
  screenId: number | null;
  ready: boolean;
  present: boolean;
  host: boolean;
}

export interface Pause {
  reason: "asked" | "dropped" | "screen";
  /** Who asked, or who is missing. */
  seats: number[];
  /** Until the others may decide how to go on. */
  secondsLeft: number;
}

/** Where a side's run is on show. */
export interface Listing {
  side: number;
  board: string;
  period: Period;
  withBots: boolean;
}

export interface SavedResult {
  /** By seat: the shown rating before and after. Null where none moved. */
  ratings: ({ before: number; after: number } | null)[];
  /** By seat: why the rating moved less than usual, or not at all. */
  discounts: (Discount | null)[];
  /** The seats whose players set a personal best. */
  bests: number[];
  /** A run that beats none of its crew's earlier ones, even today's, has none. */
  listings: Listing[];
  /** Set if the match was a fixture, such as a season's game, that had been settled elsewhere. */
  superseded?: true;
}

export interface Result {
  /** The game's own scores. For who won, read `verdict`. */
  outcome: Outcome;
  verdict: MatchVerdict;
  recorded: boolean;
  /** Set once the store has it. */
  saved: SavedResult | null;
}

export type PhaseView =
  | { name: "lobby" }
  | { name: "playing" }
  | { name: "paused"; pause: Pause }
  | { name: "result"; result: Result };

export interface PartyView {
  code: string;
  codeHidden: boolean;
  locked: boolean;
  /** Whether strangers met here through quick match. */
  rated: boolean;
  game: string;
  options: Options;
  /** Only the values that differ from the defaults. */
  tuning: TuningValues;
  /** Those of the match in play or just ended. */
  irregularities: Irregularity[];
  people: PersonView[];
  /** The next match's seats, in the lobby. `personId` is null for a bot. */
  lineup: (SeatLabel & { side: number; personId: number | null })[];
  spectators: number;
  /** Whether the party has a TV for phones to play on, or has lost the one that it had. */
  tv: "none" | "on" | "lost";
  phase: PhaseView;
  cup: CupView | null;
  /** What a restart has done to the match. It is shown for as long as it is here. */
  news: string | null;
}

export interface MatchView {
  id: string;
  game: string;
  setup: Setup;
  labels: SeatLabel[];
  /** By seat; null for a bot. */
  personIds: (number | null)[];
  /** A page of the game's own that this match was started from, such as a season. */
  home: string | null;
}

/** What one device is told about itself. */
export interface Welcome {
  deviceId: number;
  role: Role;
  settings: Settings;
}
