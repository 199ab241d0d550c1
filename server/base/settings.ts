/** The operator's settings, from the environment. `docs/settings.md` describes each. */

import { resolve } from "node:path";
import process from "node:process";
import { z } from "zod";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { LOG_FORMATS, LOG_LEVELS } from "./logging.ts";

/** The other processes of `serve --processes`. By server name: its port on this machine. */
export type Siblings = ReadonlyMap<string, number>;

/** The operator's own words and phrases. An allowed one wins over a blocked one. */
export interface WordLists {
  blocked: readonly string[];
  allowed: readonly string[];
}

/** What only the operator can mend. The message is one line that says how. */
export class StartFault extends Error {}

export interface ServerSettings {
  port: number;
  /** Every interface, if left out. */
  host?: string;
  dataDir: string;
  databaseUrl?: string;
  /** Set when this is one of several servers. */
  cluster?: { redisUrl: string; serverName: string };
  /** The other processes that this one has started, whose sockets it passes on. */
  siblings?: Siblings;
  maxRooms?: number;
  /** It may have a path, and has no slash at its end. */
  publicUrl?: string;
  /** How many proxies stand in front of the server. */
  trustedProxies: number;
  adminToken?: string;
  tls?: { certFile: string; keyFile: string };
  retentionDays?: number;
  /** How much one address may store in a day. */
  storagePerAddressMb?: number;
  /** For players' names. */
  words?: WordLists;
  logFormat?: typeof LOG_FORMATS[number];
  logLevel?: typeof LOG_LEVELS[number];
}

const MIN_TOKEN_LENGTH = 8;

function whole(min: number, max: number, error: string) {
  return z.string().regex(/^\d+$/, error).transform(Number)
    .refine((value) => value >= min && value <= max, error);
}

function oneOf<Word extends string>(words: readonly Word[]) {
  return z.string().toLowerCase().pipe(z.enum(words, `one of ${words.join(", ")}`));
}

const WordList = z.string().default("").transform((text) =>
  text.split(/[,\n]/).map((word) => word.trim()).filter(Boolean)
);

/** Its path goes into pages and the cookie as it is, so it may hold nothing that needs escaping. */
const PublicUrl = z
  .url({ protocol: /^https?$/, error: "an address such as https://play.example.com" })
  .transform((url) => new URL(url).origin + basePathOf(url))
  .refine(
    (url) => /^(\/[\w.~-]+)*$/.test(basePathOf(url)),
    "an address whose path has only letters, digits, dots, dashes and underscores",
  );

const SWITCHES: Record<string, string> = { true: "1", yes: "1", false: "0", no: "0" };

const Environment = z.object({
  PORT: whole(0, 65535, "a port number, up to 65535").default(2567),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "a postgres:// address" }).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: "a redis:// address" }).optional(),
  SERVER_NAME: z.string().toLowerCase().regex(
    /^[a-z0-9-]+$/,
    "made of letters, digits and dashes",
  ).optional(),
  MAX_ROOMS: whole(1, 1_000_000, "a whole number of rooms, 1 or more").optional(),
  PUBLIC_URL: PublicUrl.optional(),
  TRUST_PROXY: z.string().transform((text) => SWITCHES[text.toLowerCase()] ?? text)
    .pipe(whole(0, 9, "true, false, or the number of proxies in front of the server")).default(0),
  ADMIN_TOKEN: z.string().min(MIN_TOKEN_LENGTH, `at least ${MIN_TOKEN_LENGTH} characters long`)
    .optional(),
  TLS_CERT: z.string().optional(),
  TLS_KEY: z.string().optional(),
  REPLAY_RETENTION_DAYS: whole(1, 36500, "a whole number of days, 1 or more").optional(),
  STORAGE_PER_ADDRESS_MB: whole(1, 1e9, "a whole number of megabytes, 1 or more").optional(),
  BLOCKED_WORDS: WordList,
  ALLOWED_WORDS: WordList,
  LOG_FORMAT: oneOf(LOG_FORMATS).optional(),
  LOG_LEVEL: oneOf(LOG_LEVELS).optional(),
});

/** Throws a `StartFault` that names a bad setting. It never repeats the value: some are secret. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env): ServerSettings {
  const given = Object.keys(Environment.shape)
    .map((name) => [name, environment[name]?.trim() || undefined]);
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0];
    throw new StartFault(`${String(path[0])} must be ${message}.`);
  }
  const { TLS_CERT: certFile, TLS_KEY: keyFile, ...values } = parsed.data;
  if (!certFile !== !keyFile) throw new StartFault("Set both TLS_CERT and TLS_KEY, or neither.");
  const { REDIS_URL: redisUrl, SERVER_NAME: serverName } = values;
  if (redisUrl && !values.DATABASE_URL) {
    throw new StartFault("Set DATABASE_URL too: servers that share a Redis share a PostgreSQL.");
  }
  if (redisUrl && !serverName) {
    throw new StartFault("Set SERVER_NAME too: with REDIS_URL, each server needs its own name.");
  }
  return {
    cluster: redisUrl && serverName ? { redisUrl, serverName } : undefined,
    maxRooms: values.MAX_ROOMS,
    port: values.PORT,
    host: values.HOST,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    publicUrl: values.PUBLIC_URL,
    trustedProxies: values.TRUST_PROXY,
    adminToken: values.ADMIN_TOKEN,
    tls: certFile && keyFile ? { certFile, keyFile } : undefined,
    retentionDays: values.REPLAY_RETENTION_DAYS,
    storagePerAddressMb: values.STORAGE_PER_ADDRESS_MB,
    words: { blocked: values.BLOCKED_WORDS, allowed: values.ALLOWED_WORDS },
    logFormat: values.LOG_FORMAT,
    logLevel: values.LOG_LEVEL,
  };
}
