import type { Point } from "fieldhouse/rules";
import { SIDES } from "fieldhouse/view";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Course, START } from "../rules/courses.ts";
import { pointAt, SECTION_METRES } from "../rules/river.ts";
import type { RowingFrame } from "./frame.ts";

/** In metres of the course. */
const MARGIN = 35;

/** The start is at the bottom, so that left on the map is left from the boat. */
const onMap = ({ x, y }: Point): Point => ({ x: -y, y: -x });

function chart({ river, gates, finish }: Course): { viewBox: string; drawing: JSX.Element } {
  const points = river.slice(START / SECTION_METRES, finish / SECTION_METRES + 1).map(onMap);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const end = onMap(pointAt(river, { along: finish, across: 0 }));
  return {
    viewBox: [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(" "),
    drawing: (
      <g>
        <polyline class="shore" points={line} />
        <polyline class="river" points={line} />
        {gates.map((gate) => onMap(pointAt(river, gate))).map(({ x, y }) => (
          <circle key={y} class="gate" cx={x} cy={y} r="7" />
        ))}
        <rect class="finish" x={end.x - 15} y={end.y - 15} width="30" height="30" />
      </g>
    ),
  };
}

/** The boats of the `own` sides are drawn last, so that no rival alongside hides them. */
export function CourseMap(
  { course, frame, own }: { course: Course; frame: RowingFrame; own: readonly number[] },
): JSX.Element {
  const { viewBox, drawing } = useMemo(() => chart(course), [course]);
  const ghost = frame.ghost && onMap(frame.ghost.boats[0]);
  const boats = frame.state.boats.map((boat, side) => ({ ...onMap(boat), side }))
    .sort((a, b) => Number(own.includes(a.side)) - Number(own.includes(b.side)));
  return (
    <svg class="course-map" viewBox={viewBox} aria-hidden="true">
      {drawing}
      {ghost && <circle class="ghost" cx={ghost.x} cy={ghost.y} r="18" />}
      {boats.map(({ x, y, side }) => (
        <text key={side} x={x} y={y} fill={SIDES[side].hex}>{SIDES[side].mark}</text>
      ))}
    </svg>
  );
}
