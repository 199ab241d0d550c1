import type { JSX } from "preact";
import { SIDES } from "../../shared/art/sides.ts";
import { TROPHY } from "../../shared/art/trophy.ts";
import { Up } from "../../shared/protocol/messages.ts";
import { MAX_PEOPLE } from "../../shared/protocol/party-view.ts";
import { lastDevice } from "../browser/preferences.ts";
import { findListing } from "../games/registry.ts";
import { svgAddress } from "../ui/svg-address.ts";
import { rejoinAs } from "./parts/address-bar.ts";
import { Invite } from "./parts/invite.tsx";
import type { RoomProps } from "./parts/props.ts";
import { Sitter } from "./parts/sitter.tsx";
import "./lobby.css";
import { TiltNote } from "./tilt-note.tsx";

function Teams({ party }: RoomProps): JSX.Element {
  const sides = [...new Set(party.lineup.map((place) => place.side))];
  const waiting = party.people.filter(({ id }) =>
    !party.lineup.some((place) => place.personId === id)
  );
  return (
    <div class="teams">
      {sides.map((side) => (
        <section key={side} style={{ "--side": SIDES[side].hex }}>
          <h2>{SIDES[side].mark} {SIDES[side].name}</h2>
          <ul>
            {party.lineup.filter((place) => place.side === side).map((place) => (
              <Sitter
                key={place.personId ?? place.name}
                label={place}
                side={side}
                person={party.people.find(({ id }) => id === place.personId)}
              />
            ))}
          </ul>
        </section>
      ))}
      {waiting.length > 0 && (
        <section>
          <h2>Playing next</h2>
          <ul>
            {waiting.map((person) => (
              <Sitter key={person.id} label={person} side={null} person={person} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export function Lobby(props: RoomProps): JSX.Element {
  const { client, inputRouter, party, welcome } = props;
  const { card } = findListing(party.game)!;
  const choices = Object.entries(party.options)
    .map(([name, id]) => card.options[name].choices.find((choice) => choice.id === id)?.label);
  const host = party.people.find((person) => person.host);
  const canShare = welcome.role !== "spectator" && !party.rated && lastDevice.value !== "touch";
  const hasRoom = party.people.length < MAX_PEOPLE &&
    client.people.value.length < inputRouter.devices.places.value;
  return (
    <div class="lobby card">
      <header>
        <img src={svgAddress(card.art)} alt="" />
        <div>
          <h1>{card.title}</h1>
          <p class="muted">{choices.join(" · ") || card.tagline}</p>
        </div>
      </header>
      <Invite {...props} />
      <Teams {...props} />
      <footer class="actions">
        <TiltNote {...props} />
        {welcome.role === "screen" && host && party.people.length > 1 && (
          <p class="cup-note">
            <img src={svgAddress(TROPHY)} alt="" />
            <span>
              <bdi>{host.name}</bdi> can start a Fieldhouse Cup from their menu.
            </span>
          </p>
        )}
        {canShare && hasRoom && (
          <button
            type="button"
            class="button"
            onClick={({ currentTarget }) => {
              currentTarget.blur();
              client.send(Up.addPerson, null);
            }}
          >
            Add a player on this keyboard
          </button>
        )}
        {canShare && welcome.role === "player" && party.tv !== "lost" && (
          <button
            type="button"
            class="button"
            onClick={() => rejoinAs("screen")}
          >
            Make this the TV
          </button>
        )}
        {welcome.role === "spectator" && !party.rated && (
          <button
            type="button"
            class="button primary"
            onClick={() => rejoinAs("player")}
          >
            Join in
          </button>
        )}
      </footer>
    </div>
  );
}
