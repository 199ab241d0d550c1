/** Put in by the build (see `scripts/versions.ts`). */
declare const __PROTOCOL_VERSION__: string;

/**
 * A hash of the shared code and its libraries. A page whose version differs from the server's
 * reloads itself.
 */
export const PROTOCOL_VERSION = __PROTOCOL_VERSION__;
