import { Banner, type Cast, Lesson, Scoreboard, sideNames } from "fieldhouse/view";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { hasWinner } from "../rules/referee.ts";
import { totalGoals } from "../rules/state.ts";
import type { HockeyFrame } from "./frame.ts";
import { lessonAt } from "./lessons.ts";
import "./hud.css";

interface Props {
  cast: Cast;
  frame: HockeyFrame;
}

function useLesson(
  { cast, frame: { confirmed, tick, guides, device } }: Props,
): string | undefined {
  const firstHit = useRef<number | null>(null);
  const { touch, toucher } = confirmed;
  if (touch === "shot" && cast.ownSeats.includes(toucher)) firstHit.current ??= tick;
  return guides && cast.ownSeats.length > 0 ? lessonAt(tick, firstHit.current, device) : undefined;
}

function Call({ cast, frame: { confirmed, tuning } }: Props): JSX.Element | null {
  const { phase, holder, touch, toucher } = confirmed;
  if (phase === "turnover") {
    return <Banner side={holder} detail={`Puck to ${sideNames(cast, holder)}`}>Too slow</Banner>;
  }
  if (phase !== "goal") return null;
  // A puck that turns in off a mallet is too quick to follow.
  const how = touch !== "none" && toucher === holder ? " · in off the defender" : "";
  return (
    <Banner
      key={totalGoals(confirmed)}
      side={1 - holder}
      detail={sideNames(cast, 1 - holder) + how}
    >
      {hasWinner(confirmed, tuning) ? "Winner!" : "Goal!"}
    </Banner>
  );
}

export function Hud(props: Props): JSX.Element {
  const { cast, frame: { confirmed, tuning } } = props;
  const scores = confirmed.mallets.map(({ goals }) => goals);
  const matchPoint = Math.max(...scores) === tuning.goalsToWin - 1;
  const lesson = useLesson(props);
  return (
    <div class="air-hockey" data-players={cast.ownSeats.length}>
      <Scoreboard cast={cast} scores={scores}>{matchPoint && "Match point"}</Scoreboard>
      <Call {...props} />
      {lesson && <Lesson>{lesson}</Lesson>}
    </div>
  );
}
