/**
 * Keeps a page up to date while a translator or an extension rewrites it. They swap its text nodes
 * for their own, and Preact would go on writing to the ones that are no longer shown. So when Preact
 * changes something in a rewritten element, the element gets its own children back, to be translated
 * afresh. Text that does not change stays as it was rewritten.
 */

import { options, type VNode } from "preact";

/** Preact's names for a vnode's DOM node and children, which its own add-ons rely on too. */
interface Drawn extends VNode {
  __e?: Node | null;
  __k?: (Drawn | null)[] | null;
}

/** For each DOM node of Preact's: its latest vnode, the parent that it was given, and its text. */
const vnodes = new WeakMap<Node, Drawn>();
const homes = new WeakMap<Node, Node>();
const texts = new WeakMap<Node, string>();
/** Elements that have just changed, and whether each is already known to have been rewritten. */
const changed = new Map<Node, boolean>();

function isRewritten(node: Node): boolean {
  return node.parentNode !== homes.get(node) ||
    (texts.has(node) && node.nodeValue !== texts.get(node));
}

function childrenOf(vnode: Drawn): Node[] {
  return (vnode.__k ?? []).flatMap((child) =>
    typeof child?.type === "function" ? childrenOf(child) : child?.__e ?? []
  );
}

function mend(element: Node, isKnown: boolean): void {
  const vnode = vnodes.get(element);
  if (!vnode) return;
  // A translator may have put a copy in the place of a whole inline element.
  if (!element.isConnected) noteChange(element);
  const own = childrenOf(vnode);
  if (!isKnown && !own.some(isRewritten)) return;

  for (const child of [...element.childNodes]) if (!own.includes(child)) child.remove();
  own.forEach((child, place) => {
    // One that is in its place stays there, and so keeps the focus.
    const there = element.childNodes[place] ?? null;
    if (there !== child) element.insertBefore(child, there);
    if (isRewritten(child)) child.nodeValue = texts.get(child)!;
  });
}

function mendChanged(): void {
  for (const [element, isKnown] of changed) {
    changed.delete(element);
    mend(element, isKnown);
  }
}

/** Call it before `node` changes or goes. Its parent is looked at once Preact has finished. */
function noteChange(node: Node): void {
  const home = homes.get(node);
  if (!home) return;
  if (changed.size === 0) queueMicrotask(mendChanged);
  changed.set(home, changed.get(home) || isRewritten(node));
}

/** Preact and signals both write to `data`. An extension's scripts cannot see this property. */
function watchText(node: Text): void {
  texts.set(node, node.data);
  Object.defineProperty(node, "data", {
    get: () => node.nodeValue,
    set(text) {
      noteChange(node);
      node.nodeValue = String(text);
      texts.set(node, String(text));
    },
  });
}

/** Preact has no hook for putting a node in its parent, which is always by `insertBefore`. */
function watchInsertions(): void {
  const { insertBefore } = Node.prototype;
  Element.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null) {
    // A neighbour that has been wrapped in something would make it throw.
    const isMoved = next && vnodes.has(next) && next.parentNode !== this;
    insertBefore.call(this, child, isMoved ? null : next);
    if (vnodes.has(child) && !homes.has(child)) {
      homes.set(child, this);
      noteChange(child);
    }
    return child;
  };
}

/** Call it once for the page, before anything is drawn. */
export function outlastRewriting(): void {
  const { diffed, unmount } = options;
  options.diffed = (vnode: Drawn) => {
    const node = vnode.__e;
    if (node && typeof vnode.type !== "function") {
      if (node instanceof Text && !texts.has(node)) watchText(node);
      vnodes.set(node, vnode);
    }
    diffed?.(vnode);
  };
  options.unmount = (vnode: Drawn) => {
    if (vnode.__e && typeof vnode.type !== "function") {
      noteChange(vnode.__e);
      vnodes.delete(vnode.__e);
    }
    unmount?.(vnode);
  };
  watchInsertions();
}
