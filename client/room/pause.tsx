import type { JSX } from "preact";
import type { MatchView, Pause } from "../../shared/protocol/party-view.ts";
import { Invite } from "./invite.tsx";
import type { RoomProps } from "./room-page.tsx";

export function PauseCard(props: RoomProps & { match: MatchView; pause: Pause }): JSX.Element {
  const { reason, seats, secondsLeft } = props.pause;
  const names = <bdi>{seats.map((seat) => props.match.labels[seat].name).join(" & ")}</bdi>;
  return (
    <div class="summary card">
      <h1>Paused</h1>
      <p class="muted" role="status">
        {reason === "asked" && <>{names} asked for a break.</>}
        {reason === "dropped" && <>Waiting for {names} to come back.</>}
        {reason === "screen" && <>Waiting for the screen of {names}.</>}
      </p>
      {secondsLeft > 0 && <p class="seconds" role="timer">{secondsLeft}</p>}
      <Invite {...props} />
    </div>
  );
}
