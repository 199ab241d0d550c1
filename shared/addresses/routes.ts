/** Which page is at which address. The server reads this for its status, and the client to draw. */

import { readRoomCode } from "./room-code.ts";

export type Route =
  | { page: "home" | "leaderboards" | "admin" | "missing" }
  /** A new room: playing bots at once, waiting for friends, or shown on a TV. */
  | { page: "play" | "host" | "party" | "quick"; game: string }
  /** With no code, the room that this tab was last in, whose code is hidden. */
  | { page: "room"; code: string | null }
  | { page: "replay" | "player"; id: string | undefined }
  /** Makes this device another player: by a link's token, or with none by a recovery code. */
  | { page: "move"; token: string | null }
  | { page: "gamePage"; game: string; path: string };

export function findRoute(pathname: string): Route {
  const [head = "", rest, ...more] = pathname.split("/").filter((part) => part !== "");
  const first = head.toLowerCase();
  if (first === "games" && more.length === 1) {
    return { page: "gamePage", game: rest, path: more[0] };
  }
  if (more.length > 0) return { page: "missing" };
  if (first === "replay" || first === "player") return { page: first, id: rest };
  const makesRoom = first === "play" || first === "host" || first === "party" || first === "quick";
  if (rest !== undefined) {
    if (first === "move") return { page: "move", token: rest };
    return makesRoom ? { page: first, game: rest.toLowerCase() } : { page: "missing" };
  }
  if (first === "" || first === "games" || makesRoom) return { page: "home" };
  if (first === "leaderboards" || first === "admin") return { page: first };
  if (first === "recover") return { page: "move", token: null };
  if (first === "me") return { page: "player", id: undefined };
  if (first === "room") return { page: "room", code: null };
  const code = head.includes(".") ? null : readRoomCode(head.replaceAll("%20", " "));
  return code ? { page: "room", code } : { page: "missing" };
}
