/** What each fielder is seen to do. */

import { CATCHER, distance, PITCHER, POSTS } from "../../rules/field.ts";
import { THROW_TICKS } from "../../rules/sequencer/script.ts";
import { WINDUP_TICKS } from "../../rules/state.ts";
import { type BaseballFrame, phaseClock } from "../frame.ts";
import type { Act, Ballplayer } from "./ballplayer.ts";
import * as poses from "./poses.ts";

type Move = Pick<Act, "pose" | "timed" | "mood">;

/** The glove goes out to a ball this near, in metres. */
const GLOVE_RANGE = 14;
/** A ball this high is met with the glove level with the top of the head. */
const HEAD_HEIGHT = 2;

/** Null once the pitcher is a fielder like any other. */
function pitching(frame: BaseballFrame): Move | null {
  const { phase, call, swing } = frame.state;
  const progress = phaseClock(frame) / WINDUP_TICKS;
  const deliver = (at: number): Move => ({
    pose: poses.poseAt(poses.DELIVERY, at),
    timed: true,
    mood: "effort",
  });
  if (phase === "windup") return deliver(Math.min(progress, 1));
  if (phase === "pitch") return deliver(1 + progress);
  if (phase === "ready") return { pose: poses.SET };
  if (phase !== "call" || swing.kind === "contact") return null;
  if (call.kind === "strikeout") return { pose: poses.cheering(9 * progress), mood: "happy" };
  return call.kind === "walk" || call.kind === "hitBatter"
    ? { pose: poses.SLUMP, mood: "sad" }
    : { pose: poses.STAND };
}

export class Fielding {
  /** By position: the last tick on which they were not throwing. */
  #throwBegan = POSTS.map(() => -Infinity);

  act(frame: BaseballFrame, position: number, player: Ballplayer): Act {
    const { x, y, facing, task } = frame.state.fielders[position];
    if (task !== "throw") this.#throwBegan[position] = frame.tick;
    const move = position === PITCHER && pitching(frame) || this.#field(frame, position, player);
    return { x, y, facing, carries: "mitt", ...move };
  }

  #field({ state, tick, elapsed }: BaseballFrame, position: number, player: Ballplayer): Move {
    const { ball, phase } = state;
    const fielder = state.fielders[position];
    const { task, speed } = fielder;
    if (task === "throw") {
      const progress = (tick - this.#throwBegan[position]) / THROW_TICKS;
      return { pose: poses.poseAt(poses.THROW, progress), timed: true, mood: "effort" };
    }
    const body = speed > 0 ? player.run(speed, elapsed) : poses.STAND;
    if ((task === "catch" || task === "chase") && distance(fielder, ball) < GLOVE_RANGE) {
      return { pose: poses.reaching(body, ball.z / HEAD_HEIGHT), mood: "surprised" };
    }
    if (speed > 0) return { pose: body, mood: "effort" };
    if (ball.mode === "gone") return { pose: poses.SLUMP, mood: "sad" };
    if (ball.mode === "held" && ball.holder === position) return { pose: poses.SET, mood: "happy" };
    if (position === CATCHER && task === "idle") return { pose: poses.SQUAT };
    return { pose: phase === "windup" || phase === "pitch" ? poses.CROUCH : poses.STAND };
  }
}
