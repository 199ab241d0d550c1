/** Takes up a renewed `TLS_CERT`. Connections that are open keep the one that they began with. */

import { getLogger } from "@logtape/logtape";
import type { Server } from "node:https";
import type { ServerSettings } from "../base/settings.ts";
import { type Certificate, operatorCertificate } from "./certificate.ts";

/** The files are read, and not watched, since tools renew them by swapping links and folders. */
const READ_EVERY_MS = 2000;
const log = getLogger(["fieldhouse", "http"]);

export function followRenewals(
  listener: Server,
  files: NonNullable<ServerSettings["tls"]>,
  first: Certificate,
): void {
  let inUse = first;
  let lastFault: string | null = null;

  function takeUp(): void {
    const found = operatorCertificate(files);
    if (found.cert === inUse.cert && found.key === inUse.key) return;
    listener.setSecureContext(found);
    inUse = found;
    log.info("The renewed certificate is in use.");
  }

  function check(): void {
    try {
      takeUp();
      lastFault = null;
    } catch (error) {
      // The two files are not written at one instant, so this may well have passed next time.
      const { message } = error as Error;
      if (message !== lastFault) log.warn("The old certificate stays. {message}", { message });
      lastFault = message;
    }
  }

  listener.once("listening", () => {
    const reading = setInterval(check, READ_EVERY_MS);
    listener.once("close", () => clearInterval(reading));
  });
}
