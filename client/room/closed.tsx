import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { Notice } from "../app/notice.tsx";
import type { RoomSocket } from "../net/room-socket.ts";

const TITLES: Record<string, string> = {
  full: "That room is full",
  locked: "That room is locked",
  ended: "That room has ended",
  unknown: "No such room",
  removed: "You are out of the room",
  replaced: "Playing somewhere else",
  shutdown: "The server has stopped",
  stale: "Fieldhouse has been updated",
  busy: "Not just now",
  left: "See you soon",
};
const RELOADED_KEY = "fieldhouse.reloadedFrom";

/** Once only, in case a cache keeps serving the same old page. */
function reloadStalePage(): void {
  if (sessionStorage.getItem(RELOADED_KEY) === PROTOCOL_VERSION) return;
  sessionStorage.setItem(RELOADED_KEY, PROTOCOL_VERSION);
  location.reload();
}

/** Why this device is not in the room, and what it can do instead. */
export function Closed(
  { reason, message, socket }: { reason: string; message: string; socket: RoomSocket },
): JSX.Element {
  useEffect(() => {
    if (reason === "stale") reloadStalePage();
  }, []);

  const watch = reason === "full" && (
    <a class="button primary" href={`/${socket.code}?as=spectator`}>Watch instead</a>
  );
  const retry = ["locked", "replaced", "stale", "invalid", "limited", "busy"].includes(reason);
  return (
    <Notice title={TITLES[reason] ?? "Something went wrong"} actions={watch} retry={retry}>
      {message}
    </Notice>
  );
}
