/** The server's HTTP interface. */

import { COOKIE_HEADER, type CookieState, OFFER_HEADER } from "../../shared/protocol/identity.ts";

/** A page's secret, which counts only while its browser has no cookie. */
export interface SecretOffer {
  secret: string;
  /** The server has found a cookie. */
  onCookie(state: CookieState): void;
}

/** Where the server is, and who is calling. */
export interface Caller {
  /** With the path that the arcade is served under, if it has one. */
  origin: string;
  /** A program's bearer token. A page sends none, since a proxy may need that header. */
  secret?: string;
  offer?: SecretOffer;
  /** That of the list of games which came with the page. */
  edition?: string;
  /** Opens the operator's calls, and lifts the limits per address. */
  adminToken?: string;
}

const TOO_MANY_REQUESTS = 429;
const SERVER_ERROR = 500;
const UNAVAILABLE = 503;

/** `message` is fit to show to the player. */
export class ApiError extends Error {
  constructor(message: string, readonly reason: string, readonly status: number) {
    super(message);
  }

  /** Whether the call itself was sound, so that it is worth making again. */
  get mayPass(): boolean {
    return this.status === TOO_MANY_REQUESTS || this.status >= SERVER_ERROR;
  }
}

export type Method = "GET" | "POST" | "PUT" | "DELETE";

export const TIMEOUT_MS = 15_000;

export function unreachable(): ApiError {
  return new ApiError("The server cannot be reached.", "unreachable", UNAVAILABLE);
}

/** A proxy before a server that is down, or a network that wants a sign-in, sends its own page. */
function parse<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw unreachable();
  }
}

/** Calls `/<folder>/<path>`, and returns the whole answer. Every failure is an `ApiError`. */
export async function fetchText(
  caller: Caller,
  method: Method,
  path: string,
  body?: unknown,
  folder: "api" | "admin" = "api",
): Promise<string> {
  const lost = () => Promise.reject(unreachable());
  const response = await fetch(`${caller.origin}/${folder}/${path}`, {
    method,
    headers: {
      "content-type": "application/json",
      ...(caller.secret && { "authorization": `Bearer ${caller.secret}` }),
      ...(caller.offer && { [OFFER_HEADER]: caller.offer.secret }),
      ...(caller.adminToken && { "x-admin-token": caller.adminToken }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(lost);
  const cookie = response.headers.get(COOKIE_HEADER);
  if (cookie) caller.offer?.onCookie(cookie as CookieState);
  const text = await response.text().catch(lost);
  if (response.ok) return text;
  const { error, reason } = parse<{ error?: string; reason?: string } | null>(text) ?? {};
  if (!error || !reason) throw unreachable();
  throw new ApiError(error, reason, response.status);
}

/** The same, for an answer in JSON. */
export async function callApi<T>(...call: Parameters<typeof fetchText>): Promise<T> {
  return parse(await fetchText(...call));
}
