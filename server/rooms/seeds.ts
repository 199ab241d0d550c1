import { createHash, randomBytes } from "node:crypto";
import { boardFor, type Card, type Options } from "../../shared/sim/card.ts";
import { periodKey } from "../results/periods.ts";

const SEED_BYTES = 6;

export function freshSeed(): number {
  return randomBytes(SEED_BYTES).readUIntBE(0, SEED_BYTES);
}

/** A fresh seed, unless the match counts for a daily board: then it is the day's (UTC). */
export function matchSeed(card: Card, options: Options, startedAt: number): number {
  const board = boardFor(card, options);
  if (!board?.daily) return freshSeed();
  const day = periodKey("day", startedAt);
  return createHash("sha256").update(`${card.id}/${board.id}/${day}`).digest()
    .readUIntBE(0, SEED_BYTES);
}
