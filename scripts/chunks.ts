/**
 * Which modules share a file. Left alone, the bundler makes a file for each set of pages that has
 * something in common: over forty for a match, fetched six to a round trip over HTTP/1.1.
 */

import type { Rolldown } from "vite";

/** Matches a module whose path, from the project's root, starts with one of these patterns. */
function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`/(${patterns.join("|")})`.replaceAll("/", "[\\\\/]"));
}

/** A group takes in what its modules import, unless an earlier group has it. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    // The entry, what nearly every page uses, and what is too small to be worth a request.
    name: "shell",
    test: anyOf(
      "client/index\\.html",
      "node_modules/(preact/hooks|@preact)/",
      "client/(browser/(identity|preferences)|ui/(choice|join-form|svg-address))\\.",
      "client/(input/gamepads|net/api|records/board-choice|stage/palette)\\.",
      "shared/(art/(character|sides)|protocol/version|text/score)\\.",
      "shared/sim/(game|random|time)\\.",
    ),
  },
  // It changes seldom, so it stays in a browser's cache over most updates.
  { name: "three", test: anyOf("node_modules/three/build/") },
  {
    name: "stage",
    test: anyOf(
      "client/stage/(?!speaker)",
      "client/audio/pitch\\.",
      "shared/sim/(blend|simulation|sweep|tuning|values)\\.",
    ),
  },
];

/** An added game's card may import all of `fieldhouse/rules`, which must not bring the renderer. */
export const LENDING_CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = CHUNK_GROUPS.toSpliced(1, 0, {
  name: "sim",
  test: anyOf("shared/sim/(blend|simulation|sweep|tuning|values)\."),
});
