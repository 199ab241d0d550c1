/** What the batter and the runners are seen to do. */

import { MathUtils } from "three";
import { SWING_TICKS } from "../../rules/duel/swing.ts";
import { BASES, between, distance, SECOND, type Spot, spotAlong, ZONE } from "../../rules/field.ts";
import { WINDUP_TICKS } from "../../rules/state.ts";
import { type BaseballFrame, isHomeRun, phaseClock } from "../frame.ts";
import type { Act, Ballplayer } from "./ballplayer.ts";
import * as poses from "./poses.ts";

/** In metres. The figures are stouter than people, so they stand further off the plate. */
const BOX_OFFSET = 1.12;
/** The batter drops the bat this far up the line, and has joined the base path by this far. */
const DROPS_BAT = 0.6;
const JOINS_PATH = 6;
/** Runners keep a little inside the diamond, where whoever covers the base cannot hide them. */
const CENTRE = between(BASES[0], BASES[SECOND], 0.5);
const INSIDE = 0.93;
/** Those who are out or home leave for here, at this many m/s. */
const DUGOUT: Spot = { x: -24, y: 3 };
const WALK = 2.6;
/** In swings: how long the follow-through is held. */
const FINISH = 5;
/** Radians a tick. */
const WAGGLE = 0.07;
const CHEER = 0.16;

function heading(from: Spot, to: Spot): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export class Batting {
  #swingBegan = -Infinity;
  #flick = 0;
  /** Whether the swing is one made before the pitch, which the rules ignore. */
  #limbering = false;
  /** By runner: how far they have walked off, in metres. */
  #walked = [0, 0, 0, 0];

  act(frame: BaseballFrame, from: number, player: Ballplayer): Act {
    const { along, status, speed } = frame.state.runners[from];
    const box = { x: -player.way * BOX_OFFSET, y: 0 };
    const finished = (status === "out" || status === "scored") && speed === 0;
    this.#walked[from] = finished ? this.#walked[from] + WALK * frame.elapsed : 0;
    if (from === 0 && along < DROPS_BAT) {
      return { ...box, facing: heading(box, BASES[0]), carries: "bat", ...this.#bat(frame) };
    }
    const path = between(CENTRE, spotAlong(along), INSIDE);
    const spot = from === 0 ? between(box, path, Math.min(1, along / JOINS_PATH)) : path;
    return finished ? this.#leave(frame, from, player, spot) : this.#run(frame, from, player, spot);
  }

  #timeSwing(frame: BaseballFrame): void {
    const { phase, swing, book } = frame.state;
    const { flick } = frame.inputs[book.batting];
    const early = phase === "ready" || phase === "windup";
    if (!early || frame.cut) this.#limbering = false;
    else if (flick !== 0 && flick !== this.#flick) {
      this.#limbering = true;
      this.#swingBegan = frame.tick;
    }
    this.#flick = flick;
    if (this.#limbering) return;
    if (swing.kind === "none" || swing.bunting) this.#swingBegan = -Infinity;
    else if (phase === "pitch") this.#swingBegan = frame.tick - phaseClock(frame) + swing.began;
  }

  #bat(frame: BaseballFrame): Pick<Act, "pose" | "timed" | "mood"> {
    const { phase, swing, pitch, call } = frame.state;
    const clock = phaseClock(frame);
    this.#timeSwing(frame);

    const progress = (frame.tick - this.#swingBegan) / SWING_TICKS;
    if (progress < FINISH) {
      const pose = poses.poseAt(poses.SWING, progress);
      const high = this.#limbering ? 0 : pitch.z - ZONE.middle;
      const tilt = high * Math.max(0, 1 - Math.abs(progress - 1));
      const bat = [pose.bat[0], pose.bat[1] + tilt];
      return { pose: { ...pose, bat }, timed: true, mood: "effort" };
    }
    if (phase === "call" && call.kind === "strikeout") return { pose: poses.SLUMP, mood: "sad" };
    if (swing.bunting) return { pose: poses.BUNT, mood: "effort" };
    const load = phase === "windup"
      ? MathUtils.smoothstep(clock, WINDUP_TICKS / 2, WINDUP_TICKS)
      : phase === "pitch"
      ? 1
      : 0.15 + 0.15 * Math.sin(WAGGLE * frame.tick);
    return { pose: poses.blend(poses.STANCE, poses.LOADED, load) };
  }

  #run({ state, elapsed }: BaseballFrame, from: number, player: Ballplayer, spot: Spot): Act {
    const { along, goal, speed, status } = state.runners[from];
    if (speed === 0) {
      const safe = state.phase === "call" && state.call.kind === "play";
      const pose = safe ? poses.STAND : poses.CROUCH;
      return { ...spot, facing: heading(spot, BASES[0]), pose, mood: safe ? "happy" : "calm" };
    }
    const facing = heading(spotAlong(along), spotAlong(along + Math.sign(goal - along)));
    const stride = player.run(speed, elapsed);
    if (!isHomeRun(state)) {
      return { ...spot, facing, pose: stride, mood: status === "out" ? "sad" : "effort" };
    }
    const { hand, glove } = poses.cheering(along);
    return { ...spot, facing, pose: { ...stride, lean: 0, hand, glove }, mood: "happy" };
  }

  #leave(frame: BaseballFrame, from: number, player: Ballplayer, start: Spot): Act {
    const facing = heading(start, DUGOUT);
    const walked = Math.min(this.#walked[from], distance(start, DUGOUT));
    const spot = { x: start.x + walked * Math.cos(facing), y: start.y + walked * Math.sin(facing) };
    if (frame.state.runners[from].status === "scored") {
      return { ...spot, facing, pose: poses.cheering(CHEER * frame.tick + from), mood: "happy" };
    }
    const { foot, leadFoot } = player.run(WALK, frame.elapsed);
    return { ...spot, facing, pose: { ...poses.SLUMP, foot, leadFoot }, mood: "sad" };
  }
}
