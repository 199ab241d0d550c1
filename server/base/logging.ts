/** The log goes to standard error: as text for a person, and as JSON lines for a program. */

import {
  configure,
  getJsonLinesFormatter,
  getTextFormatter,
  type LogRecord,
} from "@logtape/logtape";
import process from "node:process";
import type { ServerSettings } from "./settings.ts";

export const LOG_FORMATS = ["text", "json"] as const;
export const LOG_LEVELS = ["debug", "info", "warning", "error"] as const;

const HIDDEN = "[hidden]";
const URL_PASSWORD = /(?<=:\/\/[^\s:/@"]*:)[^\s/"]+(?=@)/g;
/** A player's secret, or a device's key. */
const PLAYER_SECRET = /\b[0-9a-f]{64}\b/g;

/** Our own lines name no secret, but a library's error may quote one. */
export function withoutSecrets(line: string, adminToken?: string): string {
  const spellings = adminToken ? [adminToken, JSON.stringify(adminToken).slice(1, -1)] : [];
  return spellings.reduce((text, token) => text.replaceAll(token, HIDDEN), line)
    .replace(URL_PASSWORD, HIDDEN).replace(PLAYER_SECRET, HIDDEN);
}

const jsonLine = getJsonLinesFormatter();

/** LogTape would write an error within a message as `{}`. Its stack is among the properties. */
function jsonLineWithErrors(record: LogRecord): string {
  const message = record.message.map((part) => part instanceof Error ? String(part) : part);
  return jsonLine({ ...record, message });
}

export function startLogging({ logFormat, logLevel, adminToken }: ServerSettings): Promise<void> {
  const isText = logFormat ? logFormat === "text" : process.stderr.isTTY;
  const format = isText ? getTextFormatter() : jsonLineWithErrors;
  return configure({
    sinks: { log: (record) => process.stderr.write(withoutSecrets(format(record), adminToken)) },
    loggers: [
      { category: "fieldhouse", sinks: ["log"], lowestLevel: logLevel ?? "info" },
      { category: ["logtape", "meta"], sinks: ["log"], lowestLevel: "warning" },
    ],
  });
}
