/** The server's side of these pages, and the addresses that lead between them. */

import { type Answer, callApi, caller, useAnswer } from "fieldhouse/view";
import { type Clubhouse, PAGES, ticketFor } from "../../rules/season/clubhouse.ts";

export const API = "games/baseball";

export function send<T>(
  method: "POST" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
): Promise<T> {
  return callApi<T>(caller(), method, `${API}/${path}`, body);
}

export function useClubhouse(): Answer<Clubhouse> {
  return useAnswer<Clubhouse>(`${API}/clubhouse`);
}

export function asked(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function playAddress(game: { id: string; day: number }): string {
  return `/play/baseball?fixture=${ticketFor(game)}`;
}

export function editorAddress(teamId?: string): string {
  return `${PAGES}/team${teamId ? `?id=${teamId}` : ""}`;
}
