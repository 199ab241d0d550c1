/** From an address to a room: makes the room if the address asks for one, and joins it. */

import type { JSX } from "preact";
import type { NewRoom, SeatRequest } from "../../shared/protocol/entry.ts";
import { ROLES } from "../../shared/protocol/party-view.ts";
import type { Route } from "../../shared/protocol/routes.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { caller, deviceKey } from "../app/identity.ts";
import { botLevel, lastDevice } from "../app/preferences.ts";
import { findListing } from "../games/registry.ts";
import { createRoom } from "../net/entry.ts";
import { RoomSocket } from "../net/room-socket.ts";
import { hiddenCode } from "./address-bar.ts";
import { RoomPage } from "./room-page.tsx";

function readTuning(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("The tuning in this link is cut off or damaged. Ask for the link again.");
  }
}

function planFrom(game: string, startAtOnce: boolean, query: URLSearchParams): NewRoom {
  const { options } = findListing(game)!.card;
  return {
    game,
    startAtOnce,
    botLevel: BOT_LEVELS.find((level) => level === query.get("bots")) ?? botLevel.peek(),
    options: Object.fromEntries([...query].filter(([name]) => Object.hasOwn(options, name))),
    tuning: readTuning(query.get("tuning") ?? "{}"),
    fixture: query.get("fixture") ?? undefined,
  };
}

/** A screen's QR code has `?pad=` with the screen's id. `?as=` asks for a role by name. */
function wishFrom(query: URLSearchParams): Pick<SeatRequest, "role" | "screenId"> {
  if (query.has("pad")) {
    return { role: "phone", screenId: parseInt(query.get("pad")!) || undefined };
  }
  const asked = ROLES.find((role) => role === query.get("as"));
  return { role: asked ?? (lastDevice.peek() === "touch" ? "handheld" : undefined) };
}

export async function openRoom(route: Route): Promise<JSX.Element> {
  const query = new URLSearchParams(location.search);
  let code = route.page === "room" ? route.code ?? hiddenCode() : null;
  if ("game" in route) {
    // The game downloads while the room is made and joined.
    void findListing(route.game)!.load();
    code = await createRoom(caller(), planFrom(route.game, route.page === "play", query));
  }
  if (!code) throw new Error("This link has no room code. Ask the host for it.");
  const wish = route.page === "party" ? { role: "screen" as const } : wishFrom(query);
  return <RoomPage socket={new RoomSocket(caller(), code, { ...wish, deviceKey: deviceKey() })} />;
}
