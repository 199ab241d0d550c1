import { join } from "node:path";
import type { Plugin } from "vite";

const API = join(import.meta.dirname, "../api");

/**
 * Has `fieldhouse/rules` and the like mean this checkout's sources, as `tsconfig.json` does for the
 * compiler. Each is only a list of names, so a page gets just the modules behind those it uses.
 */
export function apiSources(): Plugin {
  return {
    name: "api-sources",
    enforce: "pre",
    resolveId(id) {
      const name = id.match(/^fieldhouse\/(\w+)$/)?.[1];
      return name ? { id: join(API, `${name}.ts`), moduleSideEffects: false } : null;
    },
  };
}
