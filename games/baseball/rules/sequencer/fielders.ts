/** The fielders' controller. They do as they are told, and decide nothing. */

import { atan2, clamp, length, TICK, wrapAngle } from "fieldhouse/rules";
import { distance } from "../field.ts";
import { REACH } from "../plays/forecast.ts";
import type { Glove } from "../plays/situation.ts";
import { quicken } from "../plays/sprint.ts";
import type { Ball, Fielder } from "./actors.ts";
import { giveBall } from "./ball.ts";
import type { FielderCommand } from "./commands.ts";

/** A throw is taken closer in than a batted ball, in metres. */
const THROW_REACH = 0.7;
/** Turning is only for show, so it is worked out this seldom: ticks, and radians each time. */
const TURN = { every: 4, most: 0.9 };

export function commandFielder(fielder: Fielder, command: FielderCommand): void {
  fielder.task = command.do === "faceBall" ? "watch" : command.do;
  if (command.do === "throw") {
    fielder.facing = atan2(command.spot.y - fielder.y, command.spot.x - fielder.x);
  } else if ("spot" in command) {
    fielder.toX = Math.fround(command.spot.x);
    fielder.toY = Math.fround(command.spot.y);
  }
}

export function hasArrived(fielder: Fielder): boolean {
  return fielder.x === fielder.toX && fielder.y === fielder.toY;
}

function run(fielder: Fielder, top: number): void {
  const dx = fielder.toX - fielder.x;
  const dy = fielder.toY - fielder.y;
  const left = length(dx, dy);
  fielder.speed = quicken(fielder.speed, top);
  const stride = fielder.speed * TICK;
  if (stride < left) {
    fielder.x += dx * stride / left;
    fielder.y += dy * stride / left;
    return;
  }
  fielder.x = fielder.toX;
  fielder.y = fielder.toY;
  fielder.speed = 0;
}

/** The way they are running, or else toward the ball. */
function turn(fielder: Fielder, ball: Ball, holding: boolean): void {
  const running = fielder.speed > 0;
  if (fielder.task === "throw" || (holding && !running)) return;
  const wanted = running
    ? atan2(fielder.toY - fielder.y, fielder.toX - fielder.x)
    : atan2(ball.y - fielder.y, ball.x - fielder.x);
  const change = clamp(wrapAngle(wanted - fielder.facing), -TURN.most, TURN.most);
  fielder.facing = wrapAngle(fielder.facing + change);
}

function canTake(fielder: Fielder, ball: Ball): boolean {
  if (ball.mode === "thrown") return distance(fielder, ball) <= THROW_REACH;
  return ball.mode === "loose" && ball.z <= REACH.up && distance(fielder, ball) <= REACH.side;
}

export function moveFielders(
  fielders: readonly Fielder[],
  ball: Ball,
  gloves: readonly Pick<Glove, "speed">[],
  clock: number,
): void {
  for (let position = 0; position < fielders.length; position++) {
    const fielder = fielders[position];
    const { task } = fielder;
    if (task === "idle") continue;
    if (task === "chase") {
      fielder.toX = Math.fround(ball.x);
      fielder.toY = Math.fround(ball.y);
    }
    if (!hasArrived(fielder)) run(fielder, gloves[position].speed);
    if ((clock + position) % TURN.every === 0) {
      turn(fielder, ball, ball.mode === "held" && ball.holder === position);
    }
    if ((task === "catch" || task === "chase") && canTake(fielder, ball)) {
      giveBall(ball, position);
      ball.catches++;
      fielder.task = "watch";
    }
  }
}
