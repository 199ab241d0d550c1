/** Names and codes, which a page translator must leave as they are. */

import { computed, signal } from "@preact/signals";
import { type JSX, options, type VNode } from "preact";

/** A name is always in a `bdi`, for the sake of its direction, and a key's legend in a `kbd`. */
const VERBATIM_TAGS: unknown[] = ["bdi", "kbd", "code"];

/** The names and codes that sentences on this page may hold. */
export const namesInUse = signal<readonly string[]>([]);

const pattern = computed(() => {
  const names = namesInUse.value.filter(Boolean).sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  if (names.length === 0) return null;
  return new RegExp(`(?<![\\p{L}\\p{N}])(${names.join("|")})(?![\\p{L}\\p{N}])`, "u");
});

/** A finished sentence, such as a menu's, to be translated but for any of `namesInUse`. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = pattern.value ? text.split(pattern.value) : [text];
  const marked = parts.map((part, place) =>
    place % 2 ? <data key={place} value={part} translate={false}>{part}</data> : part || null
  );
  return <>{marked}</>;
}

/** Call it once for the page. A `bdi` that holds a sentence opts out with `translate`. */
export function keepNamesVerbatim(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode<{ translate?: boolean }>) => {
    if (VERBATIM_TAGS.includes(vnode.type)) vnode.props.translate ??= false;
    next?.(vnode);
  };
}
