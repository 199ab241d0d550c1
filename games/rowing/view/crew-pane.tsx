import { ordinal, stopwatch, TICKS_PER_SECOND, ticksIn } from "fieldhouse/rules";
import { Banner } from "fieldhouse/view";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { courseOf } from "../rules/courses.ts";
import { PADDLES } from "../rules/input.ts";
import { placeOf } from "../rules/race.ts";
import type { Boat } from "../rules/state.ts";
import { lineOf, strokeFor, turnNeeded } from "../rules/steering.ts";
import { sideToShow } from "./cameras.ts";
import { isInRhythm } from "./coaching.ts";
import "./dial.css";
import type { RowingFrame, RowingHudProps } from "./frame.ts";
import { StrokeDial } from "./stroke-dial.tsx";
import { StrokeScope } from "./stroke-scope.tsx";

const CALL_TICKS = ticksIn(1.6);

function Call({ frame, side }: { frame: RowingFrame; side: number }): JSX.Element | null {
  const { boats } = frame.confirmed;
  const boat = boats[side];
  if (boat.call === "finish") {
    const place = boats.length > 1 ? ordinal(placeOf(boats, boat) + 1) : "Finish";
    const penalty = boat.penaltyMs > 0 ? `, with ${boat.penaltyMs / 1000} s for missed gates` : "";
    const waiting = sideToShow(boats, side, frame.tick) === side ? "" : " · watching the last boat";
    return (
      <Banner side={side} detail={stopwatch(boat.finishMs, 2) + penalty + waiting}>{place}</Banner>
    );
  }
  if (frame.tick - boat.callAt > CALL_TICKS) return null;
  if (boat.call === "tow") return <Banner key={boat.callAt}>Towed clear</Banner>;
  if (boat.call !== "miss") return null;
  return <Banner key={boat.callAt} detail="Missed the gate">+{frame.tuning.gatePenalty} s</Banner>;
}

function Pace({ boat, tick, gates }: { boat: Boat; tick: number; gates?: number }): JSX.Element {
  const rower = boat.rowers.find((each) => isInRhythm(each, tick));
  return (
    <div class="pace">
      <span>
        <b>{Math.hypot(boat.vx, boat.vy).toFixed(1)}</b> m/s
      </span>
      <span>
        <b>{rower ? Math.round(60 * TICKS_PER_SECOND / rower.period) : 0}</b> /min
      </span>
      {gates && (
        <span>
          <b>{boat.gates}/{gates}</b> gates
        </span>
      )}
      <span>
        <b>{Math.round(100 * boat.swing)}%</b> in time
      </span>
    </div>
  );
}

/** All that one boat's crew is shown, over its own part of the screen. */
export function CrewPane(
  { cast, frame, side, teaching }: RowingHudProps & { side: number; teaching: boolean },
): JSX.Element {
  const course = courseOf(cast.setup);
  const boat = frame.state.boats[side];
  // The advice holds still through a stroke, which would otherwise chase its own effect.
  const turn = useRef(0);
  if (course && boat.rowers.every(({ phase }) => phase === "rest")) {
    turn.current = turnNeeded(boat, course, lineOf(side, cast.setup), frame.tuning);
  }
  const dials = PADDLES.map((paddle) => {
    if (!course) return <StrokeScope key={paddle} frame={frame} paddle={paddle} />;
    const seat = side * PADDLES.length + paddle;
    const own = cast.ownSeats.includes(seat);
    const advice = strokeFor(turn.current, paddle);
    const { name } = cast.labels[seat];
    return <StrokeDial key={paddle} {...{ frame, side, paddle, name, own, advice, teaching }} />;
  });

  return (
    <div class="pane">
      {boat.finishMs === 0 && dials}
      {boat.finishMs === 0 && <Pace boat={boat} tick={frame.tick} gates={course?.gates.length} />}
      <Call frame={frame} side={side} />
    </div>
  );
}
