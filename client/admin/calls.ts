/** The admin page's calls to the server. The token is kept until the tab is closed. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { arcadeAddress } from "../browser/address.ts";
import { isSiteDataBlocked, tabStorage } from "../browser/storage.ts";
import { type ApiError, callApi, type Method } from "../net/api.ts";

const TOKEN_KEY = "fieldhouse.adminToken";
const TYPING_MS = 200;
const REFRESH_MS = 5000;

export const token = signal(tabStorage.get(TOKEN_KEY) ?? "");
// What stands in for blocked storage is not private enough for it.
if (!isSiteDataBlocked) token.subscribe((value) => tabStorage.set(TOKEN_KEY, value));

/** Counts the operator's changes, so that every list is fetched anew after one. */
const changes = signal(0);

export async function callAdmin<T>(
  method: Method,
  path: string,
  body?: unknown,
  adminToken = token.value,
): Promise<T> {
  const operator = { origin: arcadeAddress(), adminToken };
  const answer = await callApi<T>(operator, method, path, body, "admin").catch(
    (error: ApiError) => {
      if (error.reason !== "wrong-token") throw error;
      token.value = "";
      throw new Error("That is not this server's admin token.");
    },
  );
  if (method !== "GET") changes.value++;
  return answer;
}

export interface Listing<T> {
  /** The latest answer. It stays while the next one is on its way. */
  value?: T;
  fault?: string;
}

/** The answer from `/admin/<path>`. A `live` one is fetched again every few seconds. */
export function useListing<T>(path: string, { live = false } = {}): Listing<T> {
  const [listing, setListing] = useState<Listing<T>>({});
  useEffect(() => {
    let isWanted = true;
    let timer = setTimeout(load, TYPING_MS);
    async function load(): Promise<void> {
      const latest = await callAdmin<T>("GET", path)
        .then((value) => ({ value }), (error: Error) => ({ fault: error.message }));
      if (!isWanted) return;
      setListing(latest);
      if (live || "fault" in latest) timer = setTimeout(load, REFRESH_MS);
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, changes.value]);
  return listing;
}
