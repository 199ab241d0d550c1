/** The store, with the names and types of the operations that it is handed. */

import type { StoreOf } from "../store/store.ts";
import type { READS, WRITES } from "./operations.ts";

export type Store = StoreOf<typeof READS, typeof WRITES>;

export type WriteName = keyof typeof WRITES;
export type ArgumentOf<Name extends WriteName> = Parameters<typeof WRITES[Name]>[1];
export type ResultOf<Name extends WriteName> = Awaited<ReturnType<typeof WRITES[Name]>>;
