import type { JSX } from "preact";
import { isForfeit } from "../../shared/protocol/score.ts";
import { describeScores } from "../../shared/replay/wording.ts";
import { type Outcome, soleWinner } from "../../shared/sim/game.ts";
import type { Cast } from "../games/contract.ts";
import { sideNames } from "../stage/hud.tsx";

function headline(cast: Cast, outcome: Outcome): string {
  if (isForfeit(outcome)) {
    return `${sideNames(cast, outcome.ranks.findIndex((rank) => rank > 0))} left the match`;
  }
  if (outcome.ranks.length === 1) return sideNames(cast, 0);
  const winner = soleWinner(outcome);
  return winner === null ? "A tie" : `Won by ${sideNames(cast, winner)}`;
}

/** Shown on a replay's last frame. */
export function Ending(
  { cast, outcome, gameId }: { cast: Cast; outcome: Outcome | null; gameId: string },
): JSX.Element {
  return (
    <div class="card replay-ending" role="status">
      <div>
        <h2>{outcome ? describeScores(outcome) : "Unfinished"}</h2>
        <bdi>{outcome ? headline(cast, outcome) : "The recording stops here."}</bdi>
      </div>
      <a class="button primary" href={`/play/${gameId}`}>Have a go</a>
    </div>
  );
}
