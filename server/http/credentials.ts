/** Reads who a request says it is from. */

import type { Request } from "express";
import { SECRET_PATTERN } from "../../shared/protocol/profile.ts";
import { Refusal } from "../base/refusal.ts";

export function bearerToken(request: Request): string | undefined {
  return request.get("authorization")?.match(/^Bearer (.+)$/)?.[1];
}

/** The caller's secret, as yet unchecked: a bearer token, or else what `playerCookie` has found. */
export function givenSecret(request: Request): string | undefined {
  return bearerToken(request) ?? request.res?.locals.browserSecret;
}

/** The secret that identifies the caller's player. */
export function playerSecret(request: Request): string {
  const secret = givenSecret(request);
  if (secret && SECRET_PATTERN.test(secret)) return secret;
  throw new Refusal(401, "Send the player's secret, 64 hex digits, as a bearer token.");
}
