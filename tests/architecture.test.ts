/** The rules of `docs/architecture.md` that no compiler holds. */

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../games/rules.ts";
import { ROOT } from "./support/server-process.ts";

const isSource = (name) => /\.tsx?$/.test(name) && !/\btests\b/.test(name);

const sources = ["api", "games", "shared", "server", "client", "loadtest", "testing"].flatMap((
  folder,
) =>
  readdirSync(join(ROOT, folder), { recursive: true }).filter(isSource).map(
    (name) => {
      const path = posix.join(folder, name.replaceAll("\\", "/"));
      const code = readFileSync(join(ROOT, path), "utf8").replace(
        /\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/gm,
        "",
      );
      return { path, code };
    },
  )
);

const imports = sources.flatMap(({ path, code }) =>
  [...code.matchAll(/(?:from |import\(?\s*)"([^"]+)"/g)].map(([, name]) => ({
    from: path,
    to: name.startsWith(".") ? posix.join(posix.dirname(path), name) : name,
  }))
);

/** The code that the server and browsers both run. */
const PURE = /^(shared|games\/[^/]+\/(card|rules))/;

function importsWhere(from, to) {
  return imports.filter((found) => from.test(found.from) && to.test(found.to));
}

function sourcesWith(path, pattern) {
  return sources.filter((source) => path.test(source.path))
    .flatMap(({ path, code }) => code.match(pattern) ? `${path}: ${code.match(pattern)[0]}` : []);
}

test("imports point one way", () => {
  expect(importsWhere(/^server/, /^shared/).length).toBeGreaterThan(50);
  expect(importsWhere(/^shared/, /^(server|client|loadtest|node:|three|preact)/)).toEqual([]);
  expect(importsWhere(/^client/, /^(server|loadtest|node:)/)).toEqual([]);
  expect(importsWhere(/^server/, /^client/)).toEqual([]);
  expect(importsWhere(/^(?!testing|api\/testing)/, /^testing/)).toEqual([]);
  expect(importsWhere(/^testing\/(?!room\.ts)/, /^server/)).toEqual([]);
  expect(importsWhere(/^server\/(?!cli)/, /^loadtest/)).toEqual([]);
  expect(importsWhere(/^loadtest/, /^client\/(?!net)/)).toEqual([]);
});

test("the core never names a game", () => {
  const ids = new RegExp(`["'\`](${GAMES.map(({ card }) => card.id).join("|")})["'\`]`);
  expect(sourcesWith(/^(api|shared|server|client|testing)\//, ids)).toEqual([]);
});

test("shared code has no clock, no I/O, no DOM and no maths that differs between engines", () => {
  const exact =
    "abs|min|max|floor|ceil|round|trunc|sign|sqrt|fround|imul|clz32|PI|LN2|SQRT2|SQRT1_2";
  expect(sourcesWith(PURE, new RegExp(`\\bMath\\.(?!(${exact})\\b)\\w+| \\*\\* `))).toEqual(
    [],
  );
  const impure =
    /\b(performance|process|Deno|document|globalThis|localStorage|crypto)\.\w|Date\.now|new Date\(\)|\b(setTimeout|setInterval|fetch)\(/;
  expect(sourcesWith(PURE, impure)).toEqual([]);
});

test("the client's netcode has no DOM", () => {
  expect(sourcesWith(/^client\/net/, /\b(document|window|location|navigator|localStorage)\./))
    .toEqual([]);
});
