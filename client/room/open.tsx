/** From an address to a room: joins it, or says why that cannot be done. */

import type { JSX } from "preact";
import type { SeatRequest } from "../../shared/protocol/entry.ts";
import { ROLES } from "../../shared/protocol/party-view.ts";
import { pagePath } from "../browser/address.ts";
import { caller, deviceKey } from "../browser/identity.ts";
import { lastDevice } from "../browser/preferences.ts";
import { findListing } from "../games/registry.ts";
import { ApiError } from "../net/api.ts";
import { RoomSocket } from "../net/room-socket.ts";
import { JoinForm } from "../ui/join-form.tsx";
import { Notice } from "../ui/notice.tsx";
import { hiddenCode } from "./parts/address-bar.ts";
import { RoomPage } from "./room-page.tsx";

type Wish = Pick<SeatRequest, "role" | "screenId">;

/** A screen's QR code has `?pad=` with the screen's id. `?as=` asks for a role by name. */
function wishFrom(search: string): Wish {
  const query = new URLSearchParams(search);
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
  if (!location.search || error instanceof ApiError && error.mayPass) {
    return <Notice title="The room could not be made" retry>{error.message}</Notice>;
  }
  const anyway = <a class="button primary" href={pagePath()}>Play the standard game</a>;
  return <Notice title="This link does not work" actions={anyway}>{error.message}</Notice>;
}

/** `making` is from `makeRoom`. */
export async function openNewRoom(
  game: string,
  isTv: boolean,
  making: Promise<string | Error>,
): Promise<JSX.Element> {
  // The game loads while the room is made and joined.
  void findListing(game)!.load();
  const made = await making;
  if (made instanceof Error) return notMade(made);
  return join(made, isTv ? { role: "screen" } : wishFrom(location.search));
}

/** With no code, the room that this tab was last in. */
export function openRoom(code = hiddenCode()): JSX.Element {
  return code
    ? join(code, wishFrom(location.search))
    : (
      <Notice title="Which room?" actions={<JoinForm />}>
        This link has no room code. Ask the host for it.
      </Notice>
    );
}
