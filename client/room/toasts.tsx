import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Down, type DownMessage } from "../../shared/protocol/messages.ts";
import { EMOTES } from "../../shared/protocol/party-view.ts";
import type { RoomClient } from "../net/room-client.ts";

const SHOWN_MS = 3500;
const MAX_SHOWN = 4;

interface Toast {
  id: number;
  picture?: string;
  who?: string;
  text: string;
}

/** Emotes, the server's notices, and the people and gamepads that come and go. */
export function Toasts({ client }: { client: RoomClient }): JSX.Element {
  const toasts = useSignal<Toast[]>([]);

  useEffect(() => {
    let lastId = 0;
    let people = client.party.peek()?.people ?? [];

    function show(toast: Omit<Toast, "id">): void {
      const id = ++lastId;
      toasts.value = [...toasts.value, { ...toast, id }].slice(-MAX_SHOWN);
      setTimeout(() => toasts.value = toasts.value.filter((other) => other.id !== id), SHOWN_MS);
    }

    function hear(...[type, payload]: DownMessage): void {
      const { role, settings } = client.welcome.peek() ?? {};
      if (type === Down.notice) show({ text: payload });
      if (role === "phone") return;
      if (type === Down.emote && !settings?.muteEmotes) {
        const { picture, label } = EMOTES[payload[1]];
        show({ picture, who: people.find(({ id }) => id === payload[0])?.name, text: label });
      }
      if (type !== Down.party) return;
      for (const { id, name, present } of payload.phase.name === "playing" ? payload.people : []) {
        const before = people.find((person) => person.id === id);
        if (!before) show({ who: name, text: "is here, and plays next" });
        else if (before.present !== present) {
          show({ who: name, text: present ? "is back" : "has dropped out" });
        }
      }
      people = payload.people;
    }

    const life = new AbortController();
    for (const change of ["connected", "disconnected"]) {
      addEventListener(`gamepad${change}`, () => show({ text: `A gamepad has ${change}` }), life);
    }
    client.listeners.add(hear);
    return () => {
      life.abort();
      client.listeners.delete(hear);
    };
  }, []);

  return (
    <div class="toasts" role="log">
      {client.party.value?.news && <p>{client.party.value.news}</p>}
      {toasts.value.map(({ id, picture, who, text }) => (
        <p key={id}>
          {picture && <span aria-hidden="true">{picture}</span>} {who && <bdi>{who}</bdi>} {text}
        </p>
      ))}
    </div>
  );
}
