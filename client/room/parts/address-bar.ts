import type { Role } from "../../../shared/protocol/party-view.ts";
import { goTo, pagePath, showAddress } from "../../browser/address.ts";
import { tabStorage } from "../../browser/storage.ts";

const CODE_KEY = "fieldhouse.room";

/** Shows the room's own link, to copy or reload. A hidden code is kept for this tab instead. */
export function showRoomAddress(code: string, hidden: boolean, watching: boolean): void {
  tabStorage.set(CODE_KEY, code);
  // A spectator has no place kept, so a reload must ask for the same role again.
  const path = `${hidden ? "/room" : `/${code}`}${watching ? "?as=spectator" : ""}`;
  if (pagePath() + location.search !== path) showAddress(path);
}

export function hiddenCode(): string | null {
  return tabStorage.get(CODE_KEY);
}

/** Comes into this page's room again in another role. It leaves no page that Back could undo it by. */
export function rejoinAs(role: Role): void {
  goTo(`${pagePath()}?as=${role}`, { replace: true });
}
