import type { JSX } from "preact";
import { hasWinner } from "../../../shared/games/air-hockey/referee.ts";
import { totalGoals } from "../../../shared/games/air-hockey/state.ts";
import type { DeviceKind } from "../../../shared/sim/controls.ts";
import { TICK } from "../../../shared/sim/time.ts";
import { Banner, Lesson, Scoreboard, sideNames } from "../../stage/hud.tsx";
import type { Cast } from "../contract.ts";
import type { HockeyFrame } from "./frame.ts";
import "./hud.css";

interface Props {
  cast: Cast;
  frame: HockeyFrame;
}

const LESSON_SECONDS = 7;
const HOLD: Record<DeviceKind, string> = {
  keyboard: "Hold {primary}",
  gamepad: "Hold {primary}",
  mouse: "Hold a mouse button",
  touch: "Touch and hold",
};

function lessonFor({ frame: { tick, device } }: Props): string | undefined {
  return [
    `${HOLD[device]} until your mallet hits the puck.`,
    "Timing is your aim: press as the dotted line swings onto the goal.",
    "Puck coming at you? Press to block it. A longer run hits harder.",
  ][Math.floor(tick * TICK / LESSON_SECONDS)];
}

function Call({ cast, frame: { confirmed, tuning } }: Props): JSX.Element | null {
  const { phase, holder } = confirmed;
  if (phase === "turnover") {
    return <Banner side={holder} detail={`Puck to ${sideNames(cast, holder)}`}>Too slow</Banner>;
  }
  if (phase !== "goal") return null;
  return (
    <Banner key={totalGoals(confirmed)} side={1 - holder} detail={sideNames(cast, 1 - holder)}>
      {hasWinner(confirmed, tuning) ? "Winner!" : "Goal!"}
    </Banner>
  );
}

export function Hud(props: Props): JSX.Element {
  const { cast, frame: { confirmed, tuning, guides } } = props;
  const scores = confirmed.mallets.map(({ goals }) => goals);
  const matchPoint = Math.max(...scores) === tuning.goalsToWin - 1;
  const lesson = guides && cast.ownSeats.length > 0 && lessonFor(props);
  return (
    <div class="air-hockey" data-players={cast.ownSeats.length}>
      <Scoreboard cast={cast} scores={scores}>{matchPoint && "Match point"}</Scoreboard>
      <Call {...props} />
      {lesson && <Lesson>{lesson}</Lesson>}
    </div>
  );
}
