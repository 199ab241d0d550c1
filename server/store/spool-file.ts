/** The file in which writes wait between one life of a server and the next. */

import { Buffer } from "node:buffer";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import type { Call } from "./messages.ts";

/** A later version reads this one's files, so a spooled write's argument must keep its meaning. */
const FORMAT = 1;
const FILE_NAME = /^spool-([a-z0-9-]+)\.json$/;

const Content = z.object({
  format: z.literal(FORMAT),
  calls: z.array(z.object({ name: z.string(), argument: z.unknown() })),
});

export function spoolFile(dataDir: string, serverName: string): string {
  return join(dataDir, `spool-${serverName}.json`);
}

/** The names of the servers that have left a file. */
export function spooledServers(dataDir: string): string[] {
  try {
    return readdirSync(dataDir).flatMap((name) => name.match(FILE_NAME)?.[1] ?? []);
  } catch {
    // With PostgreSQL, the folder need not exist.
    return [];
  }
}

function packBytes(_: string, value: unknown): unknown {
  if (!(value instanceof DataView)) return value;
  return { $bytes: Buffer.from(value.buffer).toString("base64") };
}

function unpackBytes(_: string, value: { $bytes?: unknown } | null): unknown {
  if (typeof value?.$bytes !== "string") return value;
  return new DataView(new Uint8Array(Buffer.from(value.$bytes, "base64")).buffer);
}

/** Replaces the file only once all of the new one has reached the disk. */
export function writeSpool(file: string, calls: Call[]): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.partial`;
  try {
    const text = JSON.stringify({ format: FORMAT, calls }, packBytes);
    writeFileSync(partial, text, { mode: 0o600, flush: true });
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function readSpool(file: string): Call[] {
  return Content.parse(JSON.parse(readFileSync(file, "utf8"), unpackBytes)).calls;
}
