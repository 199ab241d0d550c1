import type { JSX } from "preact";
import { describeScores } from "../../shared/replay/wording.ts";
import type { MatchVerdict } from "../../shared/results/verdict.ts";
import { describeLeaving } from "../../shared/results/verdict-words.ts";
import { type Outcome, soleWinner } from "../../shared/sim/game.ts";
import { isForfeit } from "../../shared/text/score.ts";
import type { Cast } from "../games/contract.ts";
import { sideNames } from "../stage/hud.tsx";

interface Props {
  cast: Cast;
  outcome: Outcome | null;
  verdict: MatchVerdict | null;
  gameId: string;
}

function headline(cast: Cast, verdict: MatchVerdict): string {
  if (verdict.ranks.length === 1) return sideNames(cast, 0);
  const winner = soleWinner(verdict);
  return winner === null ? "A tie" : `Won by ${sideNames(cast, winner)}`;
}

/** A row of more scores than this cannot be read. */
const MOST_SCORES = 4;

function scoreLine(outcome: Outcome): string {
  const { scores, ranks } = outcome;
  if (scores.length <= MOST_SCORES || isForfeit(outcome)) return describeScores(outcome);
  return `Best: ${describeScores({ ...outcome, scores: [scores[ranks.indexOf(0)]] })}`;
}

/** Shown on a replay's last frame. */
export function Ending({ cast, outcome, verdict, gameId }: Props): JSX.Element {
  const leaving = verdict && describeLeaving(verdict, cast.labels);
  return (
    <div class="card replay-ending" role="status">
      <div>
        <h2>{outcome ? scoreLine(outcome) : "Unfinished"}</h2>
        <bdi>{verdict ? headline(cast, verdict) : "The recording stops here."}</bdi>
        {leaving && <small class="muted">{leaving}</small>}
      </div>
      <a class="button primary" href={`/play/${gameId}`}>Have a go</a>
    </div>
  );
}
