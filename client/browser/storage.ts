/** The browser's storage, for pages that must also work where site data is blocked. */

import { attempt } from "./optional.ts";

export interface KeyValueStore {
  get(key: string): string | null;
  /** Null removes the key. */
  set(key: string, value: string | null): void;
}

/** Where site data is blocked, a storage is missing, or throws when it is named or read. */
function open(name: "localStorage" | "sessionStorage"): Storage | null {
  try {
    globalThis[name].getItem("");
    return globalThis[name];
  } catch {
    return null;
  }
}

/** Another site can name a window that it opens, so only a name that our own page left counts. */
function leftByLastPage(): Record<string, string | null> {
  const entries = attempt(() => performance.getEntriesByType("navigation")) ?? [];
  const [navigation] = entries as PerformanceNavigationTiming[];
  const isOurs = document.referrer.startsWith(`${location.origin}/`) ||
    navigation?.type === "reload" || navigation?.type === "back_forward";
  try {
    return isOurs ? { ...JSON.parse(self.name) } : {};
  } catch {
    return {};
  }
}

/** Each link loads a new page, and the tab's name is all that then outlasts one. */
function visitStore(): KeyValueStore {
  const values = leftByLastPage();
  const write = () => self.name = JSON.stringify(values);
  write();
  return {
    get: (key) => values[key] ?? null,
    set(key, value) {
      values[key] = value;
      write();
    },
  };
}

function storeOf(storage: Storage): KeyValueStore {
  /** What a full storage has refused. It lasts as long as this page. */
  const refused = new Map<string, string>();
  return {
    get: (key) => refused.get(key) ?? attempt(() => storage.getItem(key)) ?? null,
    set(key, value) {
      refused.delete(key);
      if (value === null) return attempt(() => storage.removeItem(key));
      try {
        storage.setItem(key, value);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

const [local, session] = [open("localStorage"), open("sessionStorage")];

export const isSiteDataBlocked = !local;

/** For this tab. */
export const tabStorage = session ? storeOf(session) : visitStore();
/** For this browser, unless site data is blocked: then for this tab. */
export const browserStorage = local ? storeOf(local) : tabStorage;
