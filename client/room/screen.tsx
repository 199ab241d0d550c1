/** A device that shows the game: a player's own, a TV, or a spectator's. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GameClient } from "../games/contract.ts";
import { findListing } from "../games/registry.ts";
import { Board } from "./cup/board.tsx";
import { Podium } from "./cup/podium.tsx";
import { CheerBar, Stands } from "./cup/stands.tsx";
import { JoinPrompt } from "./join-prompt.tsx";
import { Lobby } from "./lobby.tsx";
import { useLostPictureReport } from "./lost-picture.ts";
import { MatchField } from "./match-field.tsx";
import { Panel } from "./panel.tsx";
import type { RoomProps } from "./parts/props.ts";
import { PlayOverlay } from "./play-overlay.tsx";
import { ResultCard } from "./result.tsx";
import { ScreenRoleOffer } from "./role-offer.tsx";
import "./screen.css";
import { PauseCard } from "./pause.tsx";
import { Toolbar } from "./toolbar.tsx";

/** The game's code, once it has loaded. It loads in the lobby, so that a match starts at once. */
function useGameClient(id: string): GameClient | null {
  const loaded = useSignal<GameClient | null>(null);
  useEffect(() => {
    let wanted = true;
    findListing(id)!.load().then(({ client }) => {
      if (wanted) loaded.value = client;
    });
    return () => void (wanted = false);
  }, [id]);
  return loaded.value?.game.card.id === id ? loaded.value : null;
}

function Between(props: RoomProps & { gameClient: GameClient | null }): JSX.Element | null {
  const { phase, cup } = props.party;
  const match = props.client.match.value;
  switch (phase.name) {
    case "lobby":
      if (!cup) return <Lobby {...props} />;
      return cup.step === "podium" ? <Podium table={cup.table} /> : <Board {...props} cup={cup} />;
    case "paused":
      return match && <PauseCard {...props} match={match} pause={phase.pause} />;
    case "result":
      return match && <ResultCard {...props} match={match} result={phase.result} />;
    case "playing":
      return null;
  }
}

export function Screen(props: RoomProps): JSX.Element {
  const { client, party } = props;
  const match = client.match.value;
  const gameClient = useGameClient(match?.game ?? party.game);
  useLostPictureReport(props);
  const playing = party.phase.name === "playing";

  return (
    <>
      {match && gameClient && (
        <MatchField key={match.id} {...props} match={match} gameClient={gameClient} />
      )}
      {playing && match && <PlayOverlay {...props} />}
      <div
        class={playing ? "in-play" : "between"}
        // With no menu in it to take the focus, a keyboard could not scroll it.
        tabIndex={!playing && client.people.value.length === 0 ? 0 : undefined}
      >
        <Between {...props} gameClient={gameClient} />
        <Panel {...props} />
      </div>
      {party.cup && <Stands {...props} />}
      {party.cup && playing && match && <CheerBar {...props} match={match} />}
      <div class="prompts">
        <JoinPrompt {...props} />
        <ScreenRoleOffer {...props} />
      </div>
      <Toolbar {...props} game={gameClient?.game ?? null} />
    </>
  );
}
