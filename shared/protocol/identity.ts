/** How a browser is known as a player, and how a player gets to another device. */

import type { Belongings } from "../players/belongings.ts";
import type { TransferOffer } from "./records.ts";

/** A page sends a secret in this header, for the server to use if the browser has no cookie. */
export const OFFER_HEADER = "x-offered-secret";
/** The answer to a call that had the cookie has this header, with a `CookieState`. */
export const COOKIE_HEADER = "x-cookie-secret";
/** Whether the secret in the cookie is the one that was offered. */
export type CookieState = "same" | "other";

/** What a link or a recovery code would do to the device that it is used on. */
export interface Handover extends TransferOffer {
  /** Those of `replaced`. */
  losses: Belongings | null;
}

export interface NewRecoveryCode {
  code: string;
  /** Where other devices reach the server, if not at the address that the caller used. */
  origin: string | null;
}
