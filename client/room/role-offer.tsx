/** The buttons by which a device that is in a room takes another role there. */

import type { JSX } from "preact";
import { OWN_DEVICE } from "../browser/preferences.ts";
import { askFirst } from "../ui/ask-first.tsx";
import { rejoinAs } from "./parts/address-bar.ts";
import type { RoomProps } from "./parts/props.ts";
import { Icon, isPlaying, Tool } from "./tool.tsx";

const PLAY_HERE = "Play on this phone";

/** A TV has no player of its own, so a seat or a place in the cup would be given up. */
function becomeTv({ client, party }: RoomProps): void {
  const isInMatch = party.phase.name !== "result" &&
    client.people.value.some(({ id }) => client.seatOf(id) >= 0);
  const isInCup = party.cup !== null && client.people.value.length > 0;
  if (!isInMatch && !isInCup) return rejoinAs("screen");
  askFirst({
    title: "Make this the TV?",
    detail: `The phones get their picture back, and you leave the ${isInCup ? "cup" : "match"}.`,
    yes: "Make it the TV",
    no: "Keep playing",
  }, () => rejoinAs("screen"));
}

function Offer(
  { icon, label, onPress }: { icon: "tv" | "phone"; label: string; onPress(): void },
): JSX.Element {
  return (
    <button type="button" class="role-offer" onClick={onPress}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

/** On a device that shows the game: to stand in for a lost TV, or to be a controller for one. */
export function ScreenRoleOffer(props: RoomProps): JSX.Element | null {
  const { client, party, welcome } = props;
  if (welcome.role === "screen" || party.rated) return null;
  if (party.tv === "lost") {
    return (
      <div class="prompt" role="status">
        <p>The TV is offline.</p>
        <button type="button" class="button" onClick={() => becomeTv(props)}>
          Make this the TV
        </button>
      </div>
    );
  }
  // In play, all of a small screen is for thumbs. Its pause has the offer.
  const canControl = party.tv === "on" && welcome.role === "player" && OWN_DEVICE === "touch";
  if (!canControl || isPlaying(client)) return null;
  return <Offer icon="tv" label="Use as a controller" onPress={() => rejoinAs("phone")} />;
}

/** On a controller: to show the game there. In play it asks first, since a thumb may stray. */
export function PhoneRoleOffer({ client }: RoomProps): JSX.Element {
  const playHere = () => rejoinAs("player");
  if (!isPlaying(client)) return <Offer icon="phone" label={PLAY_HERE} onPress={playHere} />;
  const question = {
    title: `${PLAY_HERE}?`,
    detail: "The game is shown here instead of on the TV, and you keep your seat.",
    yes: "Show it here",
    no: "Stay on the TV",
  };
  return <Tool icon="phone" label={PLAY_HERE} onPress={() => askFirst(question, playHere)} />;
}
