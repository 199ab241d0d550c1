/** What a room is made from. Only the server's own code makes one, so this is trusted. */

import { findGame } from "../../shared/games/registry.ts";
import type { Options } from "../../shared/sim/card.ts";
import type { BotLevel } from "../../shared/sim/game.ts";
import type { TuningValues } from "../../shared/sim/tuning.ts";
import type { Fixture } from "../games/contract.ts";
import { Refusal } from "../http/refusal.ts";
import type { Keeper } from "../restarts/keeper.ts";
import { type FixtureTicket, readSavedRoom } from "../restarts/saved-room.ts";
import { claimCode } from "./codes.ts";
import { createParty, type Party } from "./party.ts";
import type { ProgrammeOptions } from "./programme.ts";
import { playersIn, revisePlayer } from "./renaming.ts";
import { freshSeed } from "./seeds.ts";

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
  /** For the operator's load test: high CPU does not refuse it. */
  evenIfBusy?: boolean;
}

/** Carries on with a room from the store. */
export interface ResumePlan {
  resume: string;
}

export interface Founders {
  keeper: Keeper;
  /** As they are today; null for a player who has been deleted. */
  namesOf(playerIds: string[]): Promise<{ playerId: string; name: string | null }[]>;
  openFixture(game: string, playerId: string, ticket: string): Promise<Fixture>;
}

export interface Foundation {
  party: Party;
  ticket: FixtureTicket | null;
  options: Omit<ProgrammeOptions, "services">;
}

export async function foundRoom(
  plan: RoomPlan,
  { keeper, openFixture }: Founders,
): Promise<Foundation> {
  const ticket = plan.fixture ?? null;
  const fixture = ticket && await openFixture(plan.game, ticket.playerId, ticket.ticket);
  const code = await claimCode(async (code) =>
    (await keeper.standingOf(code) ?? "unknown") !== "unknown"
  );
  const party = Object.assign(createParty(code, plan.game, freshSeed()), {
    options: fixture?.options ?? plan.options,
    tuning: plan.tuning,
    botLevel: plan.botLevel,
    invited: plan.invited ?? null,
    networks: plan.networks ?? [],
    rated: plan.invited !== undefined,
    expectsFriends: !plan.startAtOnce,
  });
  return { party, ticket, options: { startAtOnce: plan.startAtOnce, fixture } };
}

export async function refoundRoom(
  code: string,
  { keeper, namesOf, openFixture }: Founders,
): Promise<Foundation> {
  const claimed = await keeper.claim(code);
  if (!claimed) throw new Error(`Room ${code} is not free.`);
  const saved = readSavedRoom(claimed.saved);
  if (!saved) {
    keeper.markEnded(code);
    keeper.forget(code);
    throw new Refusal(
      410,
      `Room ${code} could not be carried over an update. No rating has moved.`,
      "ended",
    );
  }
  const { party, ticket, startAtOnce, match } = saved;
  const players = await namesOf(playersIn(party)).catch((error) => {
    keeper.release(code);
    throw error;
  });
  for (const player of players) revisePlayer(party, player, findGame);
  const fixture = ticket &&
    await openFixture(party.game, ticket.playerId, ticket.ticket).catch((error) => {
      // The game has been finished elsewhere, or its season has been deleted.
      if (error instanceof Refusal && error.status < 500) return null;
      keeper.release(code);
      throw error;
    });
  const log = claimed.log instanceof DataView ? new Uint8Array(claimed.log.buffer) : claimed.log;
  return { party, ticket, options: { startAtOnce, fixture, resumed: match && { match, log } } };
}
