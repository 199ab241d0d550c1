/** What passes between the main thread and the store's worker. */

import type { Fault } from "./faults.ts";

export interface StoreLocation {
  dataDir: string;
  /** When set, PostgreSQL is used, and `dataDir` is not. */
  databaseUrl?: string | null;
}

export interface Call {
  name: string;
  argument: unknown;
}

export type Request =
  | { type: "read"; call: Call }
  /** Answered with one `Answer` for each call, or with one fault for them all. */
  | { type: "write"; calls: Call[] }
  | { type: "close" };

export type Answer = { value: unknown } | { fault: Fault };

export interface Envelope<Content> {
  id: number;
  content: Content;
}
