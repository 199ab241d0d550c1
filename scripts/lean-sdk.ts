import { join } from "node:path";
import type { Plugin } from "vite";

const STAND_IN = "\0lean-schema";
const NO_STORAGE = "\0no-storage";
const ENCODING = join(import.meta.dirname, "../node_modules/@colyseus/schema/src/encoding");

/** What the SDK imports for room state, its input helpers and `Predict`. Our rooms use none of it. */
const UNUSED =
  "Callbacks, Decoder, InputEncoder, Reflection, getDecoderStateCallbacks, $refId, $values";

/**
 * Gives the Colyseus SDK only the number codecs of `@colyseus/schema`. The whole library is one
 * module of 30 KB gzipped, which a party phone would download and never run. Screens still get it,
 * through `shared/netcode/state-codec.ts`.
 *
 * It also keeps the SDK from the browser's storage. It looks there for a sign-in that we do not
 * use, and could join no room where reading it throws.
 */
export function leanSdk(): Plugin {
  const reexport = (name: string) =>
    `export { ${name} } from ${JSON.stringify(join(ENCODING, `${name}.ts`))};`;
  return {
    name: "lean-sdk",
    enforce: "pre",
    resolveId(id, importer) {
      if (!importer?.includes("@colyseus/sdk/")) return null;
      if (id === "./Storage.mjs") return NO_STORAGE;
      return id.startsWith("@colyseus/schema") ? STAND_IN : null;
    },
    load(id) {
      if (id === NO_STORAGE) {
        return "export function getItem(key, found) { found(null); } " +
          "export function setItem() {} export function removeItem() {}";
      }
      return id === STAND_IN
        ? `${reexport("encode")} ${reexport("decode")} export let ${UNUSED};`
        : null;
    },
  };
}
