import { extname } from "node:path";

/** A thread's entry lies beside this module both in the sources (.ts) and in the bundle (.js). */
export function threadEntry(name: string): URL {
  return new URL(name + extname(new URL(import.meta.url).pathname), import.meta.url);
}
