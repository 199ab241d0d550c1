/** The server that takes connections, with or without TLS. */

import * as http from "node:http";
import * as https from "node:https";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import type { ServerSettings } from "../base/settings.ts";
import { takeBasePathOff } from "./base-path.ts";
import type { Certificate } from "./certificate.ts";
import { followRenewals } from "./certificate-renewal.ts";

/**
 * A proxy must be the one to close an idle connection, or it may send a request down one that is
 * closing, and answer 502. Caddy keeps its own for two minutes, and nginx for one.
 */
const KEEP_ALIVE_MS = 130_000;

function createSecureListener({ tls }: ServerSettings, certificate: Certificate): https.Server {
  const listener = https.createServer(certificate);
  if (tls) followRenewals(listener, tls, certificate);
  return listener;
}

export function createListener(settings: ServerSettings, certificate?: Certificate): http.Server {
  const listener = certificate ? createSecureListener(settings, certificate) : http.createServer();
  listener.keepAliveTimeout = KEEP_ALIVE_MS;
  takeBasePathOff(listener, basePathOf(settings.publicUrl));
  return listener;
}
