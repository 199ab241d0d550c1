import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { findListing } from "../games/registry.ts";
import { InputRouter } from "../input/input-router.ts";
import type { RoomSocket } from "../net/room-socket.ts";
import { namesInUse } from "../ui/verbatim.tsx";
import { Announcer } from "./announcer.tsx";
import { Closed } from "./closed.tsx";
import { showRoomAddress } from "./parts/address-bar.ts";
import type { RoomProps } from "./parts/props.ts";
import { Phone } from "./phone.tsx";
import "./room.css";
import { Toasts } from "./toasts.tsx";
import { Joining, Reconnecting } from "./waits.tsx";
import { keepAwake } from "./wake-lock.ts";

export function RoomPage({ socket }: { socket: RoomSocket }): JSX.Element {
  const { client } = socket;
  const life = useMemo(() => new AbortController(), []);
  const inputRouter = useMemo(() => new InputRouter(client, life.signal), []);
  const screen = useSignal<ComponentType<RoomProps> | null>(null);

  useEffect(() => {
    keepAwake(life.signal);
    // Any tap will do to ask iOS for tilt. One on a match's controls makes no click.
    for (const tap of ["touchend", "click"]) {
      addEventListener(tap, () => inputRouter.askForTilt(), { capture: true, signal: life.signal });
    }
    return () => {
      life.abort();
      socket.close();
    };
  }, []);
  useSignalEffect(() => {
    if (socket.status.value.name === "closed") life.abort();
    const party = client.party.value;
    const role = client.welcome.value?.role;
    if (party) {
      showRoomAddress(party.code, party.codeHidden, role === "spectator");
      namesInUse.value = [party.code, ...party.people.map(({ name }) => name)];
      document.title = `${findListing(party.game)!.card.title} · Fieldhouse`;
    }
    // A phone never downloads the renderer.
    if (role && role !== "phone") {
      import("./screen.tsx").then(({ Screen }) => screen.value = Screen);
    }
  });

  const status = socket.status.value;
  const party = client.party.value;
  const welcome = client.welcome.value;
  if (status.name === "closed") return <Closed {...status} socket={socket} />;
  const View = welcome?.role === "phone" ? Phone : screen.value;
  if (!party || !welcome || !View) return <Joining isConnected={status.name === "open"} />;
  return (
    <main
      class="room"
      data-role={welcome.role}
      data-phase={party.phase.name}
      data-guarded={party.phase.name !== "playing" && inputRouter.justPlayed.value}
    >
      <View {...{ socket, client, inputRouter, party, welcome }} />
      <Announcer client={client} party={party} />
      <Toasts client={client} />
      {status.name === "reconnecting" && <Reconnecting />}
    </main>
  );
}
