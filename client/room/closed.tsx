import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { gameList } from "../browser/game-list.ts";
import { tabStorage } from "../browser/storage.ts";
import { LISTINGS } from "../games/registry.ts";
import type { RoomSocket } from "../net/room-socket.ts";
import { JoinForm } from "../ui/join-form.tsx";
import { Notice } from "../ui/notice.tsx";
import { goBackToQueue } from "./back-to-queue.ts";
import { rejoinAs } from "./parts/address-bar.ts";
import { isRoleQuestion, RoleQuestion } from "./role-question.tsx";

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
  unmatched: "The match did not begin",
};
const NOT_WORTH_RETRYING = ["full", "ended", "unknown", "removed", "left", "replaced", "unmatched"];
const RELOADED_KEY = "fieldhouse.reloadedFrom";

/** Once only, in case a cache keeps serving the same old page. */
function reloadStalePage(): void {
  const version = `${PROTOCOL_VERSION}/${gameList()?.edition}`;
  if (tabStorage.get(RELOADED_KEY) === version) return;
  tabStorage.set(RELOADED_KEY, version);
  location.reload();
}

function WayOn({ label, onPress }: { label: string; onPress(): void }): JSX.Element {
  return <button type="button" class="button primary" onClick={onPress}>{label}</button>;
}

function wayOn(reason: string, { client }: RoomSocket): ComponentChildren {
  switch (reason) {
    case "full":
      return <WayOn label="Watch instead" onPress={() => rejoinAs("spectator")} />;
    case "replaced":
      return <WayOn label="Play here instead" onPress={() => location.reload()} />;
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
    if (reason === "unmatched") goBackToQueue(socket.code);
  }, []);

  if (isRoleQuestion(reason)) return <RoleQuestion reason={reason} message={message} />;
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
