import type { Request } from "express";
import { type Account, type Quotas, UNLIMITED } from "../records/quotas.ts";
import { addressOf } from "./rate-limits.ts";

/** Who pays for what a call stores. The operator's calls are not counted. */
export function accountOf(request: Request, quotas?: Quotas): Account {
  const address = addressOf(request);
  return quotas && address !== null ? quotas.accountOf(() => [address]) : UNLIMITED;
}
