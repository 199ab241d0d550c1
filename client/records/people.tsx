/** How players, guests and bots are named and pictured. */

import { Fragment, type JSX } from "preact";
import type { Character } from "../../shared/art/character.ts";
import { portrait } from "../../shared/art/portrait.ts";
import type { Participant, PublicPlayer } from "../../shared/protocol/records.ts";
import { svgAddress } from "../ui/svg-address.ts";

export function Portrait({ character }: { character: Character }): JSX.Element {
  return <img class="records-portrait" src={svgAddress(portrait(character))} alt="" />;
}

export function Portraits({ crew }: { crew: Participant[] }): JSX.Element {
  return (
    <span class="records-portraits">
      {crew.map(({ player }) =>
        player && <Portrait key={player.id} character={player.character} />
      )}
    </span>
  );
}

/** The number comes from the server, so no choice of name can pass for someone else's. */
export function PlayerName({ player }: { player: PublicPlayer }): JSX.Element {
  return (
    <>
      <bdi>{player.name}</bdi> <small class="records-number">#{player.number}</small>
    </>
  );
}

function Member({ occupant, player }: Participant): JSX.Element {
  if (player) {
    return (
      <a href={`/player/${player.id}`}>
        <PlayerName player={player} />
      </a>
    );
  }
  if (occupant === "player") return <i class="muted">Former player</i>;
  if (occupant === "guest") return <i class="muted">Guest</i>;
  return <span class="records-tag">{occupant} bot</span>;
}

export function Crew({ crew }: { crew: Participant[] }): JSX.Element {
  return (
    <span class="records-crew">
      {crew.map((one, at) => (
        <Fragment key={at}>
          <Member {...one} />
          {one.left && <span class="records-tag">Left</span>}
        </Fragment>
      ))}
    </span>
  );
}
