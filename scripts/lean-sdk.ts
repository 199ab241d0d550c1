import { join } from "node:path";
import type { Plugin } from "vite";

const STAND_IN = "\0lean-schema";
const ENCODING = join(import.meta.dirname, "../node_modules/@colyseus/schema/src/encoding");

/** What the SDK imports for room state, its input helpers and `Predict`. Our rooms use none of it. */
const UNUSED =
  "Callbacks, Decoder, InputEncoder, Reflection, getDecoderStateCallbacks, $refId, $values";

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
    resolveId: (id, importer) =>
      id.startsWith("@colyseus/schema") && importer?.includes("@colyseus/sdk/") ? STAND_IN : null,
    load: (id) =>
      id === STAND_IN ? `${reexport("encode")} ${reexport("decode")} export let ${UNUSED};` : null,
  };
}
