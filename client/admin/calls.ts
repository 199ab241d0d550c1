/** The admin page's calls to the server. The token is kept until the tab is closed. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

const TOKEN_KEY = "fieldhouse.adminToken";
const TYPING_MS = 200;
const REFRESH_MS = 5000;

export const token = signal(sessionStorage.getItem(TOKEN_KEY) ?? "");
token.subscribe((value) => sessionStorage.setItem(TOKEN_KEY, value));

/** Counts the operator's changes, so that every list is fetched anew after one. */
const changes = signal(0);

export async function callAdmin<T>(
  method: "GET" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
  bearer = token.value,
): Promise<T> {
  const unreachable = () => Promise.reject(new Error("The server cannot be reached."));
  const response = await fetch(`/admin/${path}`, {
    method,
    headers: { "authorization": `Bearer ${bearer}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  }).catch(unreachable);
  if (response.status === 401) {
    token.value = "";
    throw new Error("That is not this server's admin token.");
  }
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Error(answer.error);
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
