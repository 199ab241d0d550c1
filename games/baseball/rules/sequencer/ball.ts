/** The ball's controller. */

import { length, TICK } from "fieldhouse/rules";
import { BALL_RADIUS, fly, roundFlight } from "../plays/flight.ts";
import type { Physics } from "../plays/play-state.ts";
import type { Ball, Fielder } from "./actors.ts";
import type { BallCommand } from "./commands.ts";

export const CATCHING_HEIGHT = 1.3;
/** How fast a caught ball is drawn in to the body, in m/s. */
const GATHER_SPEED = 18;
/** How a fumbled ball leaves the glove, in m/s: back toward the infield, and up. */
const SPILL = { level: 4.5, up: 2.5 };

function aimThrow(ball: Ball, x: number, y: number, z: number, ticks: number, g: number): void {
  const seconds = ticks * TICK;
  ball.vx = (x - ball.x) / seconds;
  ball.vy = (y - ball.y) / seconds;
  ball.vz = (z - ball.z) / seconds + g * (seconds + TICK) / 2;
  ball.spin = 0;
}

export function commandBall(ball: Ball, command: BallCommand, { gravity }: Physics): void {
  ball.mode = command.do === "throw" ? "thrown" : "loose";
  switch (command.do) {
    case "launch":
      Object.assign(ball, command.flight);
      roundFlight(ball);
      break;
    case "throw":
    case "throwWild": {
      const height = command.do === "throw" ? CATCHING_HEIGHT : BALL_RADIUS;
      aimThrow(ball, command.spot.x, command.spot.y, height, command.ticks, gravity);
      break;
    }
    case "spill":
      ball.vx = ball.x > 0 ? -SPILL.level : SPILL.level;
      ball.vy = -SPILL.level / 2;
      ball.vz = SPILL.up;
  }
}

function follow(ball: Ball, holder: Fielder): void {
  const dx = holder.x - ball.x;
  const dy = holder.y - ball.y;
  const dz = CATCHING_HEIGHT - ball.z;
  const share = Math.min(1, GATHER_SPEED * TICK / length(length(dx, dy), dz));
  ball.x += dx * share;
  ball.y += dy * share;
  ball.z += dz * share;
}

export function moveBall(ball: Ball, fielders: readonly Fielder[], physics: Physics): void {
  if (ball.mode === "held") return follow(ball, fielders[ball.holder]);
  if (ball.mode === "thrown") {
    ball.vz -= physics.gravity * TICK;
    ball.x += ball.vx * TICK;
    ball.y += ball.vy * TICK;
    ball.z += ball.vz * TICK;
    return;
  }
  const met = fly(ball, physics, ball.mode === "loose");
  if (met === "over") ball.mode = "gone";
  else if (met === "wall") ball.wallHits++;
  else if (met === "bounce" && ball.mode === "loose") ball.bounces++;
}

export function giveBall(ball: Ball, fielder: number): void {
  ball.mode = "held";
  ball.holder = fielder;
  ball.vx = ball.vy = ball.vz = 0;
  ball.spin = 0;
}
