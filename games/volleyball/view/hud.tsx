import { Banner, type HudProps, leftHanded, Lesson, Scoreboard, sideNames } from "fieldhouse/view";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Input } from "../rules/input.ts";
import { isWon } from "../rules/rally.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";
import { hasLearntToHit, learnerOf, lessonFor, warningFor } from "./lessons.ts";
import "./hud.css";

const CALLS: Record<State["call"], string> = {
  point: "Point!",
  ace: "Ace!",
  smash: "Smash!",
  burn: "Too hot!",
};
/** A rally is worth counting aloud from this many crossings. */
const LONG_RALLY = 6;

function windNote(wind: number, strongest: number): string {
  if (wind === 0) return "No wind";
  const arrows = (wind < 0 ? "←" : "→").repeat(Math.abs(wind) > 0.75 * strongest ? 2 : 1);
  return `Wind ${arrows}`;
}

/** An upright phone has ground to spare below the court, which is where the thumbs go. */
function ThumbPads(): JSX.Element {
  return (
    <div class="thumb-pads" data-swapped={leftHanded.value} aria-hidden="true">
      <p>
        <i>← ↑ →</i>
        <b>Move</b>
        Tilt or drag to run<br />Tap to jump
      </p>
      <p>
        <i>↗</i>
        <b>Swing</b>
        Tap to hit<br />Swipe to steer
      </p>
    </div>
  );
}

export function Hud({ cast, frame }: HudProps<State, Input, Tuning>): JSX.Element {
  const { confirmed, state, tuning } = frame;
  const { scores, scorer, phase } = confirmed;
  const won = isWon(confirmed, tuning.pointsToWin);
  const matchPoint = !won && Math.max(...scores) >= tuning.pointsToWin - 1;
  const notes = [
    matchPoint ? "Match point" : `First to ${tuning.pointsToWin}`,
    cast.setup.options.stage === "beach" && windNote(confirmed.wind, tuning.wind),
    state.crossings >= LONG_RALLY && `Rally ${state.crossings}`,
  ];
  const learntAt = useRef<number | null>(null);
  if (hasLearntToHit(confirmed, cast.ownSeats)) learntAt.current ??= frame.tick;
  const sinceLearnt = learntAt.current === null ? null : frame.tick - learntAt.current;
  const device = frame.guides ? frame.deviceOf(learnerOf(state, cast.ownSeats)) : frame.device;
  const lesson = phase !== "point" && (
    warningFor(state, cast.ownSeats) ??
      (frame.guides && lessonFor(state, cast.ownSeats, device, sinceLearnt))
  );
  return (
    <>
      <Scoreboard cast={cast} scores={scores}>{notes.filter(Boolean).join(" · ")}</Scoreboard>
      {frame.device === "touch" && cast.ownSeats.length > 0 && <ThumbPads />}
      {phase === "point" && (
        <Banner key={scores.join()} side={scorer} detail={sideNames(cast, scorer)}>
          {won ? "Match!" : CALLS[confirmed.call]}
        </Banner>
      )}
      {lesson && (
        <div class="volley-lesson">
          <Lesson device={device}>
            {lesson}
            {frame.guides && <small>Turn the screen sideways for a bigger court</small>}
          </Lesson>
        </div>
      )}
    </>
  );
}
