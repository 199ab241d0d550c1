/** The one suite that every game passes. */

import { test as nodeTest } from "node:test";
import { checkGame } from "../shared/check/game.ts";
import type { Game } from "../shared/sim/game.ts";
import { checkBotsFinish } from "./bots.ts";
import { checkDeterminism, checkPrediction, checkQuietTicks } from "./determinism.ts";
import {
  checkPhoneIsSpared,
  checkPhoneTiming,
  checkSpectator,
  checkStall,
  checkTiming,
} from "./latency.ts";
import { checkForgeryIsCaught, checkReplays } from "./replays.ts";
import { checkLateJoin, checkRestoring } from "./restoring.ts";
import { checkSeatings } from "./seatings.ts";
import { checkTuningRanges } from "./tuning.ts";

export interface ConformanceOptions {
  /** Registers one test, as vitest's `test` does. The default is that of `node:test`. */
  test?(name: string, run: () => Promise<void>): unknown;
}

/** Each throws a `GameMistake`. The plainest mistakes come first, since they cause others. */
const CHECKS: Record<string, (game: Game) => void | Promise<void>> = {
  "every seating and every option plays, and the state fits its layout": checkSeatings,
  "a seed gives the same match on any engine, at any time": checkDeterminism,
  "a run restored from the wire form on every tick matches one that never is": checkRestoring,
  "a client with no secrets works out each step that the server does not send": checkPrediction,
  "a device that joins late decodes the same state as one that was always there": checkLateJoin,
  "it keeps quiet for as long as it promises, under every preset": checkQuietTicks,
  "no tuning within the ranges breaks it, even when changed in play": checkTuningRanges,
  "bots of every level finish a match": checkBotsFinish,
  "the replays of random matches verify": checkReplays,
  "a replay with one changed input does not verify": checkForgeryIsCaught,
  "at 150 ms ± 30, timed actions act on the tick that the player saw": checkTiming,
  "at 150 ms ± 30, a phone's timed actions act on the tick that its screen showed":
    checkPhoneTiming,
  "after a 2 s stall, the client comes back into step by itself": checkStall,
  "a spectator shows only ticks as the server had them": checkSpectator,
  "a phone is sent none of the match's state": checkPhoneIsSpared,
};

function loads(game: unknown): game is Game {
  try {
    checkGame(game);
    return true;
  } catch {
    return false;
  }
}

/**
 * Registers the suite's tests for a game. Call it at the top level of a test file. The tests are
 * seeded and run on pretend time, with no server, socket or browser.
 */
export function conformance(game: Game, { test = nodeTest }: ConformanceOptions = {}): void {
  const id = game?.card?.id ?? "the game";
  const register = (name: string, check: (game: Game) => void | Promise<void>) =>
    test(`${id}: ${name}`, async () => await check(game));

  register("its card and its rules have no mistake", checkGame);
  // Every other test would only fail for the same reason, in worse words.
  if (!loads(game)) return;
  for (const [name, check] of Object.entries(CHECKS)) register(name, check);
}
