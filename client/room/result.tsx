import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { portrait } from "../../shared/art/portrait.ts";
import { SIDES } from "../../shared/art/sides.ts";
import type { MatchView, Result } from "../../shared/protocol/party-view.ts";
import { pointsFor } from "../../shared/results/cup-points.ts";
import { explainVerdict } from "../../shared/results/verdict-words.ts";
import { seatsOf, soleWinner } from "../../shared/sim/game.ts";
import { formatScore, isForfeit } from "../../shared/text/score.ts";
import type { GameClient } from "../games/contract.ts";
import { sideNames } from "../stage/hud.tsx";
import { speaker } from "../stage/speaker.ts";
import { verdictOn } from "../stage/verdict.ts";
import { svgAddress } from "../ui/svg-address.ts";
import { Sentence } from "../ui/verbatim.tsx";
import type { RoomProps } from "./parts/props.ts";
import { resultBoardAddress } from "./result-board.ts";
import "./summary.css";

type Props = RoomProps & { match: MatchView; result: Result; gameClient: GameClient | null };

/** The game's own account of the match, folded away until it is asked for. */
function Details({ client, match, gameClient }: Props): JSX.Element | null {
  const state = client.predictor?.timeline.latestSnapshot?.state;
  if (!state || !gameClient?.Summary) return null;
  return (
    <details>
      <summary>Details</summary>
      {gameClient.Summary({ cast: { ...match, ownSeats: client.ownSeats.value }, state })}
    </details>
  );
}

function headline({ match, result: { verdict, saved } }: Props): string {
  if (verdict.ranks.length === 1) {
    return saved?.bests.length ? "A personal best!" : "That's the run";
  }
  const winner = soleWinner(verdict);
  if (winner === null) return "A tie";
  const names = sideNames(match, winner);
  return `${names} ${names.includes(" & ") ? "win" : "wins"}!`;
}

function Standing(
  { party, match, result: { outcome, verdict, saved }, side }: Props & { side: number },
): JSX.Element {
  const seats = seatsOf(match.setup, side);
  const score = outcome.scores[side];
  const mood = verdict.ranks[side] === 0 ? "happy" : "sad";
  const isInCup = party.cup && seats.some((seat) => match.personIds[seat] !== null);
  const gained = isInCup ? pointsFor(verdict.ranks, side) : 0;
  const notes = seats.flatMap((seat) => {
    const rating = saved?.ratings[seat];
    const moved = rating
      ? [`Rating ${Math.round(rating.before)} → ${Math.round(rating.after)}`]
      : [];
    return saved?.bests.includes(seat) ? [...moved, "Personal best"] : moved;
  });
  if (seats.every((seat) => verdict.seats[seat] === "left")) notes.unshift("Left");
  if (score === null && outcome.unit === "ms") notes.push("Did not finish");
  return (
    <li style={{ "--side": SIDES[side].hex }}>
      {seats.map((seat) => (
        <img
          key={seat}
          src={svgAddress(portrait(match.labels[seat].character, side, mood))}
          alt=""
        />
      ))}
      <div>
        <bdi data-mark={SIDES[side].mark}>{sideNames(match, side)}</bdi>
        <small>{notes.join(" · ")}</small>
      </div>
      {gained > 0 && <span class="gained">+{gained} pts</span>}
      {score !== null && <b>{formatScore(score, outcome.unit)}</b>}
      {score === null && !isForfeit(outcome) && <b>–</b>}
    </li>
  );
}

function savingNews({ saved, verdict }: Result): string {
  if (verdict.irregularities.includes("unsaved")) return "Result not saved.";
  if (!saved) return "Saving the result…";
  return saved.superseded
    ? "This game had already been skipped, finished or deleted, so this result does not change it."
    : "Result saved.";
}

export function ResultCard(props: Props): JSX.Element {
  const { match, party, result } = props;
  const { ranks } = result.verdict;
  const board = resultBoardAddress(match, result, props.client.ownSeats.value);
  const notes = explainVerdict(result.verdict, match.labels);
  const sides = ranks.map((_, side) => side).sort((a, b) => ranks[a] - ranks[b]);
  const ready = party.people.filter((person) => person.ready).length;
  useEffect(() => {
    const ownSeats = props.client.ownSeats.peek();
    const ownWinner = ownSeats.map((seat) => match.setup.sides[seat]).find((side) =>
      ranks[side] === 0
    );
    speaker.play(verdictOn({ ...match, ownSeats }, ownWinner ?? sides[0]));
  }, []);
  return (
    <div class="summary card">
      <h1>
        <bdi translate>
          <Sentence text={headline(props)} />
        </bdi>
      </h1>
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
      <ol class="standings" style={{ "--half": Math.ceil(sides.length / 2) }}>
        {sides.map((side) => <Standing key={side} {...props} side={side} />)}
      </ol>
      <Details {...props} />
      <div class="actions">
        {match.home && <a class="button primary" href={match.home}>Continue</a>}
        {result.recorded && result.saved && (
          <a class="button" href={`/replay/${match.id}`} target="_blank">Watch the replay</a>
        )}
        {board && (
          <a class="button" href={board} target="_blank">
            Leaderboard
          </a>
        )}
      </div>
      <p class="muted" role="status">
        {savingNews(result)}
        {!party.cup && ready > 0 && ` ${ready} of ${party.people.length} want a rematch.`}
      </p>
      {party.cup && <p role="timer">The cup goes on in {party.cup.secondsLeft} s</p>}
    </div>
  );
}
