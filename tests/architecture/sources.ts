/** Reads the project's source files and their imports, for the tests of its structure. */

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "../support/server-process.ts";

const COMMENTS = /\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/gm;
const IMPORTED = /(?:from |import\(?\s*)"([^"]+)"/g;

/** The TypeScript files under `folder`, as `{ path, code }`, without their comments. */
export function sourcesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => {
      const path = posix.join(folder, name.replaceAll("\\", "/"));
      return { path, code: readFileSync(join(ROOT, path), "utf8").replace(COMMENTS, "") };
    });
}

/** As `{ from, to }`, with types and `import()` calls. `to` is a package, or a path from the root. */
export function importsOf(sources) {
  return sources.flatMap(({ path, code }) =>
    [...code.matchAll(IMPORTED)].map(([, name]) => ({
      from: path,
      to: name.startsWith(".") ? posix.join(posix.dirname(path), name) : name,
    }))
  );
}
