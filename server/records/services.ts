/** What rooms need from the rest of the server. Nothing here ever makes a tick wait. */

import type { SavedResult } from "../../shared/protocol/party-view.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import type { SeatLabel } from "../../shared/protocol/seat.ts";
import type { Recorder } from "../../shared/replay/recorder.ts";
import type { Irregularity, MatchKind } from "../../shared/results/verdict.ts";
import type { Game, Outcome, Setup } from "../../shared/sim/game.ts";
import type { MatchListener } from "../../shared/sim/match.ts";
import type { World } from "../../shared/sim/simulation.ts";
import type { Account, Quotas } from "./quotas.ts";

export const MATCH_ID_PATTERN = /^[\w-]{1,64}$/;

export interface Players {
  /** The player who owns a secret, made on first sight. With the store down, it still answers. */
  identify(secret: string): Promise<Profile>;
  /** Takes changes that have been validated. */
  update(id: string, changes: Partial<Omit<Profile, "id">>): void;
}

export interface MatchSeat extends SeatLabel {
  /** Null for a bot, and for a guest who shares someone's keyboard. */
  playerId: string | null;
  /** In a quick match, seats with the same number came from one network. Otherwise null. */
  network: number | null;
}

export interface MatchStart {
  /** Unguessable. It is also the id of the replay. */
  id: string;
  game: Game;
  setup: Setup;
  seed: number;
  seats: readonly MatchSeat[];
  kind: MatchKind;
  /** Whether the room is open to strangers, so that anyone may be shown the replay's link. */
  listed: boolean;
  /** Epoch ms. */
  startedAt: number;
}

export interface MatchEnd {
  outcome: Outcome;
  ticks: number;
  irregularities: readonly Irregularity[];
  /** The seats of those who left before the end. */
  leavers: readonly number[];
  /** By seat: the tick on which a leaver went. */
  leftAt: readonly (number | null)[];
  /** The seats that a bot played for some of the time, in a person's place. */
  covered: readonly number[];
}

export interface Results {
  /** Settles once the result is safely stored, exactly once. Rejects if it had to be dropped. */
  record(start: MatchStart, end: MatchEnd): Promise<SavedResult>;
  /** A player's shown rating, for pairing. With the store down, a newcomer's. */
  rating(playerId: string, gameId: string): Promise<number>;
}

export interface DailySeeds {
  /** The seed of a daily board on the day (UTC) of `time`. Null until the store has given the key. */
  seedOf(game: string, board: string, time: number): number | null;
}

export interface Recording extends Required<Pick<MatchListener, "beforeStep">> {
  /** How long the log is; null once it has stopped short of the match. */
  readonly bytes: number | null;
  /** Stops saving the log, which another server may carry on with. */
  suspend(): void;
  /** `outcome` is null for a match that was abandoned. With `discard`, nothing of it is kept. */
  end(world: World, outcome: Outcome | null, options?: { discard: boolean }): void;
}

export interface Recordings {
  /** `world` is at the match's first tick. Null if the match goes unrecorded. */
  begin(start: MatchStart, world: World, account?: Account): Recording | null;
  /** Carries on with a log, all of which the store has. */
  resume(start: MatchStart, recorder: Recorder, account?: Account): Recording | null;
}

export interface Services {
  players: Players;
  results: Results;
  recordings: Recordings;
  dailySeeds: DailySeeds;
  /** Left out where nothing is stored. */
  quotas?: Quotas;
}
