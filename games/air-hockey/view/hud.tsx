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

/** On a shared screen, the shot is taught to each player until they have hit the puck. */
function useLesson({ cast, frame }: Props): JSX.Element | null {
  const firstHits = useRef(new Map<number, number>()).current;
  const { confirmed: { touch, toucher }, tick } = frame;
  const hasHit = touch === "shot" && cast.ownSeats.includes(toucher);
  if (hasHit && !firstHits.has(toucher)) firstHits.set(toucher, tick);
  if (!frame.guides || cast.ownSeats.length === 0) return null;

  const learner = cast.ownSeats.find((seat) => !firstHits.has(seat));
  const device = frame.deviceOf(learner ?? cast.ownSeats[0]);
  const learntAt = learner === undefined ? Math.max(...firstHits.values()) : null;
  const lesson = lessonAt(tick, learntAt, device);
  return lesson ? <Lesson device={device}>{lesson}</Lesson> : null;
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
      {lesson}
    </div>
  );
}
