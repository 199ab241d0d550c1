import { renderUnicodeCompact } from "uqr";
import type { ServerSettings } from "../base/settings.ts";
import type { RunningServer } from "./start-server.ts";

/** What the host reads once the server is open. A QR code is only of use in a terminal. */
export function welcomeMessage(
  { localUrl, sharedUrls: [sharedUrl, ...otherUrls] }: Omit<RunningServer, "stop">,
  { dataDir, databaseUrl }: Pick<ServerSettings, "dataDir" | "databaseUrl">,
  { selfSigned, inTerminal }: { selfSigned: boolean; inTerminal: boolean },
): string {
  const places = [
    `  On this machine:  ${localUrl}`,
    sharedUrl && `  On other devices: ${sharedUrl}`,
    ...otherUrls.map((url) => `    or else try:    ${url}`),
    `  Data is kept in:  ${databaseUrl ? "the database at DATABASE_URL" : dataDir}`,
  ];
  const paragraphs = [
    "\nFieldhouse is open.",
    places.filter(Boolean).join("\n"),
    sharedUrl && inTerminal && renderUnicodeCompact(sharedUrl),
    selfSigned && "The certificate is self-signed: accept the warning on each device.",
    "Press Ctrl-C to stop.",
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}
