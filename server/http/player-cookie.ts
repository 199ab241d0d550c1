/**
 * Keeps a browser's secret in an HttpOnly cookie, which outlasts the storage that scripts write.
 *
 * The server never makes a secret up or changes one: the cookie takes the one that the page offers.
 * So tabs that open together agree, no late answer can undo a newer cookie, and a browser that
 * refuses cookies still plays.
 */

import type { Request, RequestHandler } from "express";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { COOKIE_HEADER, type CookieState, OFFER_HEADER } from "../../shared/protocol/identity.ts";
import { SECRET_PATTERN } from "../../shared/protocol/profile.ts";
import { bearerToken } from "./credentials.ts";

/** 400 days, which is the most that browsers allow. */
const LIFE_MS = 400 * 24 * 60 * 60 * 1000;
const PREFIX = "fieldhouse-";
const ARCADE_COOKIE = new RegExp(`(?:^|;) *${PREFIX}(\\w+)=([0-9a-f]{64})(?=;|$)`, "g");

/** A browser shares a host's cookies between its ports, so it may send several arcades'. */
function secretInCookie(request: Request, arcadeId: string | null): string | undefined {
  const cookies = [...(request.get("cookie") ?? "").matchAll(ARCADE_COOKIE)]
    .map(([, arcade, secret]) => ({ arcade, secret }));
  if (arcadeId !== null) return cookies.find(({ arcade }) => arcade === arcadeId)?.secret;
  return cookies.length === 1 ? cookies[0].secret : undefined;
}

/** `SameSite` lets other ports and subdomains through, and their images name no `Origin`. */
function isFromElsewhere(request: Request): boolean {
  const site = request.get("sec-fetch-site");
  return site === "same-site" || site === "cross-site";
}

/** A proxy may have taken TLS off. Whoever lies here only changes their own cookie. */
function isOnHttps(request: Request, publicUrl?: string): boolean {
  const page = request.get("origin") ?? request.get("referer");
  if (page) return request.secure || page.startsWith("https:");
  return request.secure || request.get("x-forwarded-proto") === "https" ||
    URL.parse(publicUrl ?? "")?.origin === `https://${request.host}`;
}

/** Finds the secret that `playerSecret` gives for a call with no bearer token. */
export function playerCookie(
  findArcadeId: () => Promise<string | null>,
  publicUrl?: string,
): RequestHandler {
  const path = basePathOf(publicUrl) || "/";
  return async (request, response, next) => {
    if (bearerToken(request) || isFromElsewhere(request)) return next();
    const arcadeId = await findArcadeId();
    const kept = secretInCookie(request, arcadeId);
    const offered = request.get(OFFER_HEADER)?.match(SECRET_PATTERN)?.[0];
    const secret = response.locals.browserSecret = kept ?? offered;
    if (!secret || arcadeId === null) return next();

    response.cookie(PREFIX + arcadeId, secret, {
      path,
      httpOnly: true,
      sameSite: "lax",
      secure: isOnHttps(request, publicUrl),
      maxAge: LIFE_MS,
    });
    const state: CookieState = kept === offered ? "same" : "other";
    if (kept) response.set(COOKIE_HEADER, state);
    next();
  };
}
