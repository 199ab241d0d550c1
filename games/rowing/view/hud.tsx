import { ordinal, stopwatch, TICK, TICK_MS } from "fieldhouse/rules";
import { Lesson, Scoreboard } from "fieldhouse/view";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { courseOf } from "../rules/courses.ts";
import { LEFT } from "../rules/input.ts";
import { placeOf } from "../rules/race.ts";
import { paddleOf } from "../rules/rules.ts";
import { CourseMap } from "./course-map.tsx";
import { CrewPane } from "./crew-pane.tsx";
import type { RowingHudProps } from "./frame.ts";
import { GhostNote } from "./ghost-note.tsx";
import "./hud.css";
import { advance, lessonAt, UNTAUGHT } from "./lesson.ts";
import { ownSides } from "./panes.ts";

/** The time that is left is shown once a boat is home, or once it is this short, in seconds. */
const CLOSING_SECONDS = 30;

/** On a shared screen, the stroke is taught to whoever has taken the fewest. */
function useLesson({ cast, frame }: RowingHudProps): JSX.Element | null {
  const progress = useRef(UNTAUGHT);
  const { setup, ownSeats } = cast;
  const boatOf = (seat: number) => frame.state.boats[setup.sides[seat]];
  if (!frame.guides || ownSeats.every((seat) => boatOf(seat).finishMs > 0)) return null;

  const strokes = ownSeats.map((seat) => boatOf(seat).rowers[paddleOf(seat)].strokes);
  progress.current = advance(progress.current, frame.tick, strokes);
  const learner = ownSeats[strokes.indexOf(Math.min(...strokes))];
  const device = frame.deviceOf(learner);
  const side = paddleOf(learner) === LEFT ? "left" : "right";
  const { step } = progress.current;
  const lesson = lessonAt(step, device, courseOf(setup) ? side : "both");
  if (!lesson) return null;
  const isPersonal = step === 0 && ownSeats.length > 1;
  return (
    <Lesson device={device}>
      {isPersonal && (
        <>
          <bdi>{cast.labels[learner].name}</bdi>
          {": "}
        </>
      )}
      {lesson}
    </Lesson>
  );
}

function Standings({ cast, frame }: RowingHudProps): JSX.Element {
  const { boats, ticksLeft } = frame.confirmed;
  const rowing = boats.some(({ finishMs }) => finishMs === 0);
  const left = Math.ceil(frame.state.ticksLeft * TICK);
  const chasing = boats.some(({ finishMs }) => finishMs > 0);
  const closing = rowing &&
    (chasing ? `${left} s to finish` : ticksLeft * TICK < CLOSING_SECONDS && `${left} s left`);
  if (!courseOf(cast.setup)) {
    const metres = `${Math.round(frame.state.distance)} m`;
    return <Scoreboard cast={cast} scores={[metres]}>{closing}</Scoreboard>;
  }
  const elapsed = frame.tick * TICK_MS;
  if (boats.length === 1) {
    const [{ finishMs, penaltyMs }] = boats;
    const time = finishMs > 0 ? stopwatch(finishMs, 2) : stopwatch(elapsed + penaltyMs, 1);
    const ghost = frame.ghostRun && <GhostNote frame={frame} run={frame.ghostRun} />;
    return <Scoreboard cast={cast} scores={[time]}>{closing || ghost}</Scoreboard>;
  }
  const places = boats.map((boat) => {
    const owed = boat.finishMs === 0 && boat.penaltyMs > 0 ? ` +${boat.penaltyMs / 1000}` : "";
    return ordinal(placeOf(boats, boat) + 1) + owed;
  });
  return (
    <Scoreboard cast={cast} scores={places}>
      {closing || rowing && stopwatch(elapsed, 1)}
    </Scoreboard>
  );
}

export function Hud({ cast, frame }: RowingHudProps): JSX.Element {
  const course = courseOf(cast.setup);
  const sides = ownSides(cast);
  const lesson = useLesson({ cast, frame });
  return (
    <div class="rowing" data-boats={frame.state.boats.length}>
      <div class="panes" data-panes={sides.length}>
        {sides.map((side) => (
          <CrewPane key={side} cast={cast} frame={frame} side={side} teaching={Boolean(lesson)} />
        ))}
      </div>
      {course && <CourseMap course={course} frame={frame} own={sides} />}
      <Standings cast={cast} frame={frame} />
      {lesson}
    </div>
  );
}
