/** From an address to a room: makes the room if the address asks for one, and joins it. */

import type { JSX } from "preact";
import type { NewRoom, SeatRequest } from "../../shared/protocol/entry.ts";
import { ROLES } from "../../shared/protocol/party-view.ts";
import type { Route } from "../../shared/protocol/routes.ts";
import { BOT_LEVELS } from "../../shared/sim/game.ts";
import { caller, deviceKey } from "../app/identity.ts";
import { JoinForm } from "../app/join-form.tsx";
import { Notice } from "../app/notice.tsx";
import { botLevel, lastDevice } from "../app/preferences.ts";
import { findListing } from "../games/registry.ts";
import { ApiError } from "../net/api.ts";
import { createRoom } from "../net/entry.ts";
import { RoomSocket } from "../net/room-socket.ts";
import { hiddenCode } from "./address-bar.ts";
import { RoomPage } from "./room-page.tsx";

type Wish = Pick<SeatRequest, "role" | "screenId">;

/** These are no fault of the link's, so it is worth trying again. */
const PASSING_REASONS = ["unreachable", "busy", "limited", "store-down"];

function readTuning(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("The tuning in this link is cut off or damaged.");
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
function wishFrom(query: URLSearchParams): Wish {
  if (query.has("pad")) {
    return { role: "phone", screenId: parseInt(query.get("pad")!) || undefined };
  }
  const asked = ROLES.find((role) => role === query.get("as"));
  return { role: asked ?? (lastDevice.peek() === "touch" ? "handheld" : undefined) };
}

function join(code: string, wish: Wish): JSX.Element {
  // A device that will surely draw the game downloads the renderer while it joins.
  if (wish.role !== "phone" && wish.role !== "handheld") void import("./screen.tsx");
  return <RoomPage socket={new RoomSocket(caller(), code, { ...wish, deviceKey: deviceKey() })} />;
}

function notMade(error: Error): JSX.Element {
  if (!location.search || error instanceof ApiError && PASSING_REASONS.includes(error.reason)) {
    return <Notice title="The room could not be made" retry>{error.message}</Notice>;
  }
  const anyway = <a class="button primary" href={location.pathname}>Play the standard game</a>;
  return <Notice title="This link does not work" actions={anyway}>{error.message}</Notice>;
}

export async function openRoom(route: Route): Promise<JSX.Element> {
  const query = new URLSearchParams(location.search);
  const wish: Wish = route.page === "party" ? { role: "screen" } : wishFrom(query);
  if ("game" in route) {
    // The game downloads while the room is made and joined.
    void findListing(route.game)!.load();
    try {
      const plan = planFrom(route.game, route.page === "play", query);
      return join(await createRoom(caller(), plan), wish);
    } catch (error) {
      return notMade(error as Error);
    }
  }
  const code = route.page === "room" && (route.code ?? hiddenCode());
  return code ? join(code, wish) : (
    <Notice title="Which room?" actions={<JoinForm />}>
      This link has no room code. Ask the host for it.
    </Notice>
  );
}
