/** Hashes of the sources, put in by the build (see `scripts/versions.ts`). */
declare const __VERSIONS__: { protocol: string; rules: Record<string, string> };

/** Covers all of `shared/`. A page whose version differs from the server's reloads itself. */
export const PROTOCOL_VERSION = __VERSIONS__.protocol;

/** Covers one game's rules and the simulation core. */
export function rulesHash(gameId: string): string {
  return __VERSIONS__.rules[gameId] ?? PROTOCOL_VERSION;
}
