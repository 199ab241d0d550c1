/** Only this server's own pages, and programs, which name no origin, may call it. */

import type { IncomingMessage } from "node:http";

/** The scheme is not compared: a proxy in front may have taken TLS off. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl?: string): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === URL.parse(publicUrl ?? "")?.origin) return true;
  return URL.parse(origin)?.host === host?.toLowerCase();
}
