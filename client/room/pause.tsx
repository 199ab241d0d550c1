import type { JSX } from "preact";
import type { MatchView, Pause } from "../../shared/protocol/party-view.ts";
import { reasonOf } from "../../shared/results/verdict-words.ts";
import { findListing } from "../games/registry.ts";
import { Invite } from "./parts/invite.tsx";
import type { RoomProps } from "./parts/props.ts";

export function PauseCard(props: RoomProps & { match: MatchView; pause: Pause }): JSX.Element {
  const { reason, seats, secondsLeft } = props.pause;
  const { home } = props.match;
  const names = <bdi>{seats.map((seat) => props.match.labels[seat].name).join(" & ")}</bdi>;
  return (
    <div class="summary card">
      <h1>{findListing(props.match.game)!.card.title}</h1>
      <p class="muted" role="status">
        {reason === "asked" && <>{names} paused the match.</>}
        {reason === "dropped" && <>Waiting for {names} to come back.</>}
        {reason === "screen" && <>Waiting for the screen of {names}.</>}
      </p>
      {props.party.irregularities.includes("paused") && <p>{reasonOf("paused")}</p>}
      {secondsLeft > 0 && <p class="seconds" role="timer">{secondsLeft}</p>}
      {home
        ? (
          <div class="actions">
            <a class="button" href={home} onClick={() => props.socket.leave()}>Save and leave</a>
          </div>
        )
        : <Invite {...props} />}
    </div>
  );
}
