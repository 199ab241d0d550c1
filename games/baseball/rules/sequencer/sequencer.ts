/** Runs a play: hands out its commands in order, and ticks the four controllers. */

import { atan2 } from "fieldhouse/rules";
import { PITCHER, POSTS } from "../field.ts";
import type { PlayState } from "../plays/play-state.ts";
import { startOf } from "../plays/running.ts";
import type { Situation } from "../plays/situation.ts";
import type { Actors } from "./actors.ts";
import { CATCHING_HEIGHT, commandBall, giveBall, moveBall } from "./ball.ts";
import { commandCamera, cutToPlate, moveCamera } from "./camera.ts";
import type { PlayCommand, Report, Wait } from "./commands.ts";
import { commandFielder, hasArrived, moveFielders } from "./fielders.ts";
import { commandRunner, moveRunners } from "./runners.ts";

export type Cursor = Pick<PlayState, "place" | "clock">;

const FACINGS = POSTS.map(({ x, y }) => atan2(-y, -x));

/** Puts everyone in place for a pitch. `present` says which of the runners there are. */
export function setField(actors: Actors, present: readonly boolean[]): void {
  actors.fielders.forEach((fielder, position) => {
    fielder.task = "idle";
    fielder.x = fielder.toX = Math.fround(POSTS[position].x);
    fielder.y = fielder.toY = Math.fround(POSTS[position].y);
    fielder.facing = FACINGS[position];
    fielder.speed = 0;
  });
  actors.runners.forEach((runner, from) => {
    runner.status = present[from] ? "holding" : "absent";
    runner.along = runner.goal = Math.fround(startOf(from));
    runner.speed = 0;
  });
  giveBall(actors.ball, PITCHER);
  Object.assign(actors.ball, POSTS[PITCHER], { z: CATCHING_HEIGHT });
  cutToPlate(actors);
}

export function createActors(present: readonly boolean[]): Actors {
  const origin = { x: 0, y: 0, z: 0 };
  const actors: Actors = {
    ball: {
      mode: "held",
      holder: PITCHER,
      ...origin,
      ...{ vx: 0, vy: 0, vz: 0, spin: 0 },
      ...{ bounces: 0, wallHits: 0, catches: 0 },
    },
    fielders: POSTS.map(() => ({ task: "idle", x: 0, y: 0, facing: 0, speed: 0, toX: 0, toY: 0 })),
    runners: present.map(() => ({ status: "absent", along: 0, goal: 0, speed: 0 })),
    camera: {
      ...origin,
      ...{ lookX: 0, lookY: 0, lookZ: 0, fov: 0 },
      watching: "plate",
      subject: 0,
      ...{ toX: 0, toY: 0, toZ: 0, toFov: 0 },
    },
  };
  setField(actors, present);
  return actors;
}

function isOver(wait: Wait, { ball, fielders, runners }: Actors, clock: number): boolean {
  switch (wait.do) {
    case "delay":
      return clock >= wait.until;
    case "untilHasBall":
      return ball.mode === "held" && ball.holder === wait.fielder;
    case "untilArrives":
      return hasArrived(fielders[wait.fielder]);
    case "untilRunnersStop":
      return runners.every(({ status }) => status !== "running");
  }
}

function hand(command: Exclude<PlayCommand, Wait | Report>, actors: Actors, on: Situation): void {
  switch (command.to) {
    case "ball":
      return commandBall(actors.ball, command, on.physics);
    case "fielders":
      return commandFielder(actors.fielders[command.fielder], command);
    case "runners":
      return commandRunner(actors.runners[command.runner], command);
    case "camera":
      return commandCamera(actors, command);
  }
}

/** One tick of all four controllers, each on its last orders. */
function moveActors(actors: Actors, situation: Situation, clock: number): void {
  moveBall(actors.ball, actors.fielders, situation.physics);
  moveFielders(actors.fielders, actors.ball, situation.fielders, clock);
  moveRunners(actors.runners, situation.runners);
  moveCamera(actors);
}

/** One tick of a play. Returns true when the queue reaches its report. */
export function runQueue(
  queue: readonly PlayCommand[],
  cursor: Cursor,
  actors: Actors,
  situation: Situation,
): boolean {
  for (;; cursor.place++) {
    const command = queue[cursor.place];
    if (command.to === "umpire") return true;
    if (command.to !== "queue") hand(command, actors, situation);
    else if (!isOver(command, actors, cursor.clock)) break;
  }
  moveActors(actors, situation, cursor.clock++);
  return false;
}
