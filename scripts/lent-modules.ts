import type { Plugin } from "vite";

export const LENT = "\0lent:";

/**
 * Makes `LENT + module` an entry that exports all of `module`. If `fieldhouse/rules` were itself
 * the entry, every card that imports one of its names would bring them all.
 */
export function lentModules(): Plugin {
  return {
    name: "lent-modules",
    enforce: "pre",
    resolveId: (id) => id.startsWith(LENT) ? id : null,
    load: (id) => id.startsWith(LENT) ? `export * from "${id.slice(LENT.length)}";` : null,
  };
}
