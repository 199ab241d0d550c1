/**
 * The one place where a page knows that its arcade may be served under a path. Everywhere else, an
 * address such as `/leaderboards` is from the arcade's own root.
 */

import { options } from "preact";
import { BASE_PATH_META, withoutBasePath } from "../../shared/addresses/base-path.ts";
import { attempt } from "./optional.ts";

const FROM_ROOT = /^\/(?!\/)/;

function basePath(): string {
  return document.head.querySelector<HTMLMetaElement>(`[name=${BASE_PATH_META}]`)?.content ?? "";
}

/** The whole address of this arcade as the page reached it, with no slash at its end. */
export function arcadeAddress(): string {
  return location.origin + basePath();
}

/** This page's path, from the arcade's root. */
export function pagePath(): string {
  return withoutBasePath(location.pathname, basePath());
}

/** What a browser must be given for an address. Only one that starts with a slash is changed. */
export function resolveAddress(address: string): string {
  return FROM_ROOT.test(address) ? arcadeAddress() + address : address;
}

/** Loads another page. With `replace`, Back does not return to this one. */
export function goTo(address: string, { replace = false } = {}): void {
  if (replace) location.replace(resolveAddress(address));
  else location.assign(resolveAddress(address));
}

/** Changes the address bar, and loads nothing. */
export function showAddress(address: string): void {
  attempt(() => history.replaceState(history.state, "", resolveAddress(address)));
}

/** From now on, resolves the `href` and `src` of every element that is drawn, a game's included. */
export function resolveDrawnAddresses(): void {
  if (basePath() === "") return;
  const earlierHook = options.vnode;
  options.vnode = (node) => {
    const props: Record<string, unknown> = node.props;
    for (const name of typeof node.type === "string" ? ["href", "src"] : []) {
      if (typeof props[name] === "string") props[name] = resolveAddress(props[name]);
    }
    earlierHook?.(node);
  };
}
