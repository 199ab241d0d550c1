import type { Plugin } from "vite";

const STAND_IN = "\0lean-matter";
/** What `shared/sim/bodies.ts` calls, by its path in the library's sources. */
const USED = [
  "body/Body",
  "collision/Collision",
  "collision/Pair",
  "collision/Resolver",
  "geometry/Axes",
];

/**
 * Gives browsers only matter-js's narrow phase and solver. Its published bundle cannot be shaken,
 * and two thirds of it are a renderer, an engine loop and factories.
 */
export function leanMatter(): Plugin {
  const nameOf = (path: string) => path.split("/")[1];
  const imports = USED.map((path) => `import ${nameOf(path)} from "matter-js/src/${path}.js";`);
  return {
    name: "lean-matter",
    enforce: "pre",
    resolveId: (id) => id === "matter-js" ? STAND_IN : null,
    load: (id) =>
      id === STAND_IN ? `${imports.join("")} export default { ${USED.map(nameOf)} };` : null,
  };
}
