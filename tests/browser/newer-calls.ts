import { POLYFILLED } from "../../client/browser/missing-calls.ts";

export const NEWER_CALLS = POLYFILLED.flatMap(([owner, calls]) =>
  calls.map((call) => `${owner.name ?? `${owner.constructor.name}.prototype`}.${call}`)
);

/** Takes from a page what Safari 16.4, Chromium 108 or WebKitGTK lacks. */
export function withoutNewerCalls(page) {
  const missing = [
    ...NEWER_CALLS,
    "Element.prototype.checkVisibility",
    "Screen.prototype.orientation",
  ];
  return page.addInitScript(missing.map((call) => `delete ${call};`).join(""));
}
