import { GAME_LIST_ID, type GameList } from "../../shared/protocol/game-list.ts";

/** The games that the server offered when it sent this page. */
export function gameList(): GameList | null {
  return JSON.parse(document.getElementById(GAME_LIST_ID)?.textContent ?? "null");
}
