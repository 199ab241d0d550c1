import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Up } from "../../shared/protocol/messages.ts";
import { EMOTES } from "../../shared/protocol/party-view.ts";
import { findListing } from "../games/registry.ts";
import { blurIfClicked } from "../input/events.ts";
import type { RoomClient } from "../net/room-client.ts";
import { OPTIONS_ICON } from "../options/open.ts";
import type { RoomProps } from "./parts/props.ts";

/** Strokes in a 24 × 24 box. */
const ICONS = {
  pause: "M9 6v12M15 6v12",
  resume: "M8 5.5v13l10.5-6.5z",
  leave: "M10 5H5v14h5M20 12H10m6-4 4 4-4 4",
  emote: "M12 3a9 9 0 1 0 .01 0M9 10v.5M15 10v.5M8.5 14.5q3.5 3 7 0",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6.5q4 5.5 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5-5 5",
  list: "M5 7h.1M5 12h.1M5 17h.1M9 7h10M9 12h10M9 17h10",
  tune: "M4 7h16M4 17h16M9 4v6M15 14v6",
  options: OPTIONS_ICON,
  tv: "M3 5h18v12H3zM8 20.5h8",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M11.5 17.5h1",
  screen: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="tool-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A small round button. */
export function Tool(
  { icon, label, expanded, disabled, onPress }: {
    icon: keyof typeof ICONS;
    label: string;
    expanded?: boolean;
    disabled?: boolean;
    onPress(): void;
  },
): JSX.Element {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      aria-expanded={expanded}
      data-back={expanded || undefined}
      title={label}
      disabled={disabled}
      onClick={(event) => {
        blurIfClicked(event);
        onPress();
      }}
    >
      <Icon name={icon} />
    </button>
  );
}

export function isPlaying(client: RoomClient): boolean {
  return client.party.value?.phase.name === "playing" &&
    client.people.value.some(({ id }) => client.seatOf(id) >= 0);
}

export function EmoteTool({ client }: RoomProps): JSX.Element {
  const open = useSignal(false);
  function send(emote: number): void {
    client.send(Up.emote, emote);
    open.value = false;
  }
  return (
    <div class="emotes">
      <Tool
        icon="emote"
        label="Emotes"
        expanded={open.value}
        onPress={() => open.value = !open.value}
      />
      {open.value && (
        <div class="choices">
          {EMOTES.map(({ picture, label }, index) => (
            <button
              type="button"
              class="tool"
              key={label}
              aria-label={label}
              title={label}
              onClick={() => send(index)}
            >
              {picture}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** Opens and closes the game's own menu, if it has one, for someone who is playing. */
export function SeatMenuTool({ client, party }: RoomProps): JSX.Element | null {
  const label = findListing(party.game)!.card.seatMenu;
  if (!label || !isPlaying(client)) return null;
  return <Tool icon="list" label={label} onPress={() => client.send(Up.request, "seatMenu")} />;
}
