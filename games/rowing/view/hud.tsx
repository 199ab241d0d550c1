import { ordinal, stopwatch, TICK, TICK_MS } from "fieldhouse/rules";
import { type Cast, Lesson, Scoreboard } from "fieldhouse/view";
import type { JSX } from "preact";
import { courseOf } from "../rules/courses.ts";
import { LEFT } from "../rules/input.ts";
import { placeOf } from "../rules/race.ts";
import { paddleOf } from "../rules/rules.ts";
import { lessonAt } from "./coaching.ts";
import { CourseMap } from "./course-map.tsx";
import { CrewPane } from "./crew-pane.tsx";
import type { RowingHudProps } from "./frame.ts";
import "./hud.css";
import { ownSides } from "./panes.ts";

/** The time that is left is shown once a boat is home, or once it is this short, in seconds. */
const CLOSING_SECONDS = 30;

function sideToTeach({ setup, ownSeats }: Cast): Parameters<typeof lessonAt>[3] {
  if (!courseOf(setup)) return "both";
  if (ownSeats.length > 1) return "own";
  return paddleOf(ownSeats[0]) === LEFT ? "left" : "right";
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
    return <Scoreboard cast={cast} scores={[time]}>{closing}</Scoreboard>;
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
  const strokes = cast.ownSeats.map((seat) =>
    frame.state.boats[cast.setup.sides[seat]].rowers[paddleOf(seat)].strokes
  );
  const lesson = frame.guides && sides.length > 0 &&
    lessonAt(frame.tick, Math.max(...strokes), frame.device, sideToTeach(cast));
  return (
    <div class="rowing" data-boats={frame.state.boats.length}>
      <div class="panes" data-panes={sides.length}>
        {sides.map((side) => (
          <CrewPane key={side} cast={cast} frame={frame} side={side} teaching={Boolean(lesson)} />
        ))}
      </div>
      {course && <CourseMap course={course} frame={frame} own={sides} />}
      <Standings cast={cast} frame={frame} />
      {lesson && <Lesson>{lesson}</Lesson>}
    </div>
  );
}
