import type { ErrorRequestHandler, Request } from "express";
import type { ZodType } from "zod";
import { SECRET_PATTERN } from "../../shared/protocol/profile.ts";
import { StoreUnavailable } from "../store/faults.ts";

/** Thrown by a route to answer `{error, reason}`. `message` is shown to the player as it stands. */
export class Refusal extends Error {
  /** The status again, under the name that Colyseus keeps when it wraps an error. */
  get code(): number {
    return this.status;
  }

  constructor(readonly status: number, message: string, readonly reason = "refused") {
    super(message);
  }
}

/** `value` as the schema reads it, or a refusal that names the field at fault. */
export function checked<T>(schema: ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0];
  throw new Refusal(400, path.length > 0 ? `${path.join(".")}: ${message}` : message);
}

/** The database's own words are for the log: they can name a host or a path. */
export const explainOutage: ErrorRequestHandler = (error, _request, _response, next) => {
  const message = "Records are out of reach just now. You can still play; try again shortly.";
  next(error instanceof StoreUnavailable ? new Refusal(503, message, "store-down") : error);
};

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
