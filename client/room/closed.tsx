import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { JoinForm } from "../app/join-form.tsx";
import { Notice } from "../app/notice.tsx";
import { tabStorage } from "../app/storage.ts";
import { LISTINGS } from "../games/registry.ts";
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
  askScreen: "Is this the TV?",
  askPhone: "Can you see the TV?",
};
const NOT_WORTH_RETRYING = ["full", "ended", "unknown", "removed", "left", "askScreen", "askPhone"];
const RELOADED_KEY = "fieldhouse.reloadedFrom";

/** Once only, in case a cache keeps serving the same old page. */
function reloadStalePage(): void {
  if (tabStorage.get(RELOADED_KEY) === PROTOCOL_VERSION) return;
  tabStorage.set(RELOADED_KEY, PROTOCOL_VERSION);
  location.reload();
}

function wayOn(reason: string, { code, client }: RoomSocket): ComponentChildren {
  switch (reason) {
    case "full":
      return <a class="button primary" href={`/${code}?as=spectator`}>Watch instead</a>;
    case "askScreen":
      return (
        <>
          <a class="button primary" href={`/${code}?as=screen`}>Make this the TV</a>
          <a class="button" href={`/${code}?as=player`}>Play on this screen</a>
        </>
      );
    case "askPhone":
      return (
        <>
          <a class="button primary" href={`/${code}?as=phone`}>Use this as a controller</a>
          <a class="button" href={`/${code}?as=player`}>Show the game here</a>
        </>
      );
    case "unknown":
      return <JoinForm />;
    case "ended": {
      const game = client.party.peek()?.game ?? LISTINGS[0].card.id;
      return <a class="button primary" href={`/host/${game}`}>Make a new room</a>;
    }
    default:
      return null;
  }
}

/** Why this device is not in the room, and what it can do instead. */
export function Closed(
  { reason, message, socket }: { reason: string; message: string; socket: RoomSocket },
): JSX.Element {
  useEffect(() => {
    if (reason === "stale") reloadStalePage();
  }, []);

  return (
    <Notice
      title={TITLES[reason] ?? "Something went wrong"}
      actions={wayOn(reason, socket)}
      retry={!NOT_WORTH_RETRYING.includes(reason)}
    >
      {message}
    </Notice>
  );
}
