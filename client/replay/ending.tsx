import type { JSX } from "preact";
import { describeScores } from "../../shared/replay/wording.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import type { Cast } from "../games/contract.ts";
import { sideNames } from "../stage/hud.tsx";

function headline(cast: Cast, { ranks }: Outcome): string {
  if (ranks.length === 1) return sideNames(cast, 0);
  const winner = ranks.indexOf(0);
  return winner === ranks.lastIndexOf(0) ? `Won by ${sideNames(cast, winner)}` : "A draw";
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
