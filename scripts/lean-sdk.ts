import { basename, join } from "node:path";
import type { Plugin } from "vite";

const STAND_IN = "\0lean-schema";
const REPLACEMENT = "\0lean-sdk:";
const ENCODING = join(import.meta.dirname, "../node_modules/@colyseus/schema/src/encoding");

/** What the SDK imports for room state, its input helpers and `Predict`. Our rooms use none of it. */
const UNUSED =
  "Callbacks, Decoder, InputEncoder, Reflection, getDecoderStateCallbacks, $refId, $values";

/** What the SDK gets in place of some of its own files, by name. */
const REPLACED: Record<string, string> = {
  // It looks there for a sign-in that we do not use, and could join no room where reading throws.
  "Storage.mjs": "export function getItem(key, found) { found(null); } " +
    "export function setItem() {} export function removeItem() {}",
  // WebTransport, and the SDK's own way of sending input.
  "H3Transport.mjs": "export class H3TransportTransport {}",
  "InputHandle.mjs": "export class InputHandleImpl {}",
};

/**
 * Gives the Colyseus SDK only the number codecs of `@colyseus/schema`. The whole library is one
 * module of 30 KB gzipped, which a party phone would download and never run. Screens still get it,
 * through `shared/netcode/state-codec.ts`.
 */
export function leanSdk(): Plugin {
  const reexport = (name: string) =>
    `export { ${name} } from ${JSON.stringify(join(ENCODING, `${name}.ts`))};`;
  return {
    name: "lean-sdk",
    enforce: "pre",
    resolveId(id, importer) {
      if (!importer?.includes("@colyseus/sdk/")) return null;
      if (Object.hasOwn(REPLACED, basename(id))) return REPLACEMENT + basename(id);
      return id.startsWith("@colyseus/schema") ? STAND_IN : null;
    },
    load(id) {
      if (id.startsWith(REPLACEMENT)) return REPLACED[id.slice(REPLACEMENT.length)];
      return id === STAND_IN
        ? `${reexport("encode")} ${reexport("decode")} export let ${UNUSED};`
        : null;
    },
  };
}
