/** What a room starts from: a plan for a new one, or the save of one that was running. */

import type { Options } from "../../shared/sim/card.ts";
import type { BotLevel } from "../../shared/sim/game.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Fixture } from "../games/contract.ts";
import type { Address } from "../base/allowance.ts";
import { Refusal } from "../base/refusal.ts";
import type { PlayerNow } from "../party/events.ts";
import { NO_SHOW_SECONDS } from "../party/match-flow.ts";
import { playersIn } from "../party/names.ts";
import { createParty, type Party } from "../party/party.ts";
import { freshSecret, freshSeed } from "../base/seeds.ts";
import { arrangedBy, type Resumed } from "./room-match.ts";
import type { RoomSaver } from "./room-saver.ts";
import { type FixtureTicket, readSavedRoom } from "./saved-room.ts";

/** Only the server's own code makes one, so it is trusted. */
export interface RoomPlan {
  game: string;
  options: Options;
  tuning: TuningValues;
  botLevel: BotLevel;
  /** Whether play begins at once, or in a lobby that waits for friends. */
  startAtOnce: boolean;
  /** For a quick match: the players, who take sides in turn. */
  invited?: string[];
  /** See `Party.networks`. */
  networks?: number[];
  fixture?: FixtureTicket;
  /** For a load test: nothing of it is stored. */
  forgetful?: boolean;
  /** Whose shares it comes out of: its maker's, or those of all who were paired. */
  addresses: Address[];
}

/** Carries on with a room from the store. */
export interface ResumePlan {
  resume: string;
  /** That of whoever asked for it first, since no address is stored. */
  addresses: Address[];
}

export interface RoomSources {
  catalogue: Catalogue;
  saver: RoomSaver;
  /** A code that no room has, running or saved. */
  claimCode(): Promise<string>;
  namesOf(playerIds: string[]): Promise<PlayerNow[]>;
  openFixture(game: string, ticket: FixtureTicket, address: Address): Promise<Fixture>;
}

export interface RoomStart {
  party: Party;
  ticket: FixtureTicket | null;
  fixture: Fixture | null;
  /** For a room that was saved: its match, and its players as they are today. */
  restored?: { resumed: Resumed | null; players: PlayerNow[] };
}

export async function createRoom(plan: RoomPlan, sources: RoomSources): Promise<RoomStart> {
  const { game, fixture: ticket = null } = plan;
  const fixture = ticket && await sources.openFixture(game, ticket, plan.addresses[0]);
  const code = await sources.claimCode();
  const party: Party = {
    ...createParty(sources.catalogue, { code, game, seed: freshSeed(), secret: freshSecret() }),
    options: fixture?.options ?? plan.options,
    tuning: plan.tuning,
    botLevel: plan.botLevel,
    invited: plan.invited ?? null,
    networks: plan.networks ?? [],
    phase: plan.startAtOnce
      ? { name: "gathering", secondsLeft: NO_SHOW_SECONDS, arranged: arrangedBy(fixture) }
      : { name: "lobby", expectsFriends: true },
  };
  return { party, ticket, fixture };
}

export async function restoreRoom(
  { resume: code, addresses }: ResumePlan,
  sources: RoomSources,
): Promise<RoomStart> {
  const { catalogue, saver } = sources;
  const claimed = await saver.claim(code);
  if (!claimed) throw new Error(`Room ${code} is not free.`);
  const saved = readSavedRoom(catalogue, claimed.saved);
  if (!saved) {
    saver.markEnded(code);
    saver.forget(code);
    const message = `Room ${code} could not be carried over an update. No rating has moved.`;
    throw new Refusal(410, message, "ended");
  }
  const { party, ticket, match } = saved;
  const log = claimed.log instanceof DataView ? new Uint8Array(claimed.log.buffer) : claimed.log;
  try {
    const players = await sources.namesOf(playersIn(party));
    const fixture = ticket &&
      await sources.openFixture(party.game, ticket, addresses[0]).catch(nullIfSettled);
    return { party, ticket, fixture, restored: { resumed: match && { ...match, log }, players } };
  } catch (error) {
    saver.release(code);
    throw error;
  }
}

/** The game has been finished elsewhere, or its season has been deleted. */
function nullIfSettled(error: unknown): null {
  if (error instanceof Refusal && error.status < 500) return null;
  throw error;
}
